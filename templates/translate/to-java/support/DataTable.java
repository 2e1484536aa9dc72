package bridge.support;

import java.util.ArrayList;
import java.util.List;

/** Rows in memory, without keys or a record of changes. */
@OriginalName("System.Data.DataTable")
public final class DataTable implements Disposable {
    private final NamedList<DataColumn> columns = new NamedList<>(DataColumn::getColumnName);
    private final Rows rows = new Rows();
    private String name;

    public final class Rows extends ArrayList<DataRow> {
        public DataRow addValues(Object... values) {
            DataRow row = new DataRow(DataTable.this);
            row.setItemArray(values);
            add(row);
            return row;
        }
    }

    public DataTable(String name) {
        this.name = name;
    }

    public String getTableName() {
        return name;
    }

    public void setTableName(String name) {
        this.name = name;
    }

    public NamedList<DataColumn> getColumns() {
        return columns;
    }

    public Rows getRows() {
        return rows;
    }

    public DataRow newRow() {
        return new DataRow(this);
    }

    public void load(DbDataReader reader) {
        append(reader);
        if (!reader.nextResult()) {
            reader.close();
        }
    }

    /** Adds the rows of the reader's current result. A name that it repeats gets a number. */
    int append(DbDataReader reader) {
        List<DataColumn> targets = new ArrayList<>();
        for (int index = 0; index < reader.getFieldCount(); index++) {
            String stem = reader.getName(index).isEmpty() ? "Column" : reader.getName(index);
            String wanted = reader.getName(index);
            for (int number = 1; wanted.isEmpty() || targets.contains(columns.get(wanted)); number++) {
                wanted = stem + number;
            }
            targets.add(columns.get(wanted) != null ? columns.get(wanted) : columns.append(new DataColumn(wanted, TypeToken.OBJECT)));
        }
        int count = 0;
        for (; reader.read(); count++) {
            DataRow row = rows.addValues();
            for (int index = 0; index < targets.size(); index++) {
                targets.get(index).adoptTypeOf(reader.get(index));
                row.set(targets.get(index), reader.get(index));
            }
        }
        return count;
    }

    /** With the same columns and no rows. */
    public DataTable emptyCopy() {
        DataTable copy = new DataTable(name);
        columns.forEach(column -> copy.columns.add(new DataColumn(column.getColumnName(), column.getDataType())));
        return copy;
    }

    public void importRow(DataRow row) {
        DataRow copy = rows.addValues();
        for (DataColumn column : row.getTable().columns) {
            if (columns.get(column.getColumnName()) != null) {
                copy.set(column.getColumnName(), row.get(column));
            }
        }
    }

    @Override
    public String toString() {
        return name;
    }

    @Override
    public void close() {}
}
