package bridge.support;

import java.util.HashMap;
import java.util.Map;

/** A value for each column of its table, which is NULL until it is set. */
@OriginalName("System.Data.DataRow")
public final class DataRow {
    private final DataTable table;
    private final Map<DataColumn, Object> values = new HashMap<>();

    DataRow(DataTable table) {
        this.table = table;
    }

    public DataTable getTable() {
        return table;
    }

    /** A key is a column, its name or its position. */
    private DataColumn column(Object key) {
        DataColumn column = key instanceof String name ? table.getColumns().get(name)
                : key instanceof Integer index ? table.getColumns().get((int) index)
                : (DataColumn) key;
        if (column == null) {
            throw new ArgumentException("Column '" + key + "' does not belong to table " + table + ".");
        }
        return column;
    }

    public Object get(Object key) {
        return values.getOrDefault(column(key), DBNull.VALUE);
    }

    public void set(Object key, Object value) {
        values.put(column(key), column(key).converted(value));
    }

    public <T> T field(Object key, TypeToken<T> type) {
        if (get(key) == DBNull.VALUE && type.defaultValue() != null) {
            throw new ClassCastException("Cannot cast DBNull.Value to type '" + type + "'. Please use a nullable type.");
        }
        return get(key) == DBNull.VALUE ? null : type.cast(get(key));
    }

    public Object[] getItemArray() {
        return table.getColumns().stream().map(this::get).toArray();
    }

    public void setItemArray(Object[] items) {
        if (items.length > table.getColumns().size()) {
            throw new ArgumentException("Input array is longer than the number of columns in this table.");
        }
        for (int index = 0; index < items.length; index++) {
            set(index, items[index]);
        }
    }
}
