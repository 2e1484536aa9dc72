package bridge.support;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** All the results of a command, read into memory. It is also the record of its current row. */
@OriginalName("System.Data.Common.DbDataReader")
public final class DbDataReader implements Disposable {
    private record Result(List<String> names, List<Object[]> rows) {}

    private static final Result NO_RESULT = new Result(List.of(), List.of());

    private final List<Result> results = new ArrayList<>();
    private final DbConnection closedWith;
    private int resultIndex;
    private int rowIndex = -1;
    private int recordsAffected = -1;
    private boolean isClosed;

    DbDataReader(DbConnection closedWith) {
        this.closedWith = closedWith;
    }

    void add(ResultSet rows, DbProvider provider) throws SQLException {
        Result result = new Result(new ArrayList<>(), new ArrayList<>());
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            result.names().add(rows.getMetaData().getColumnLabel(column));
        }
        while (rows.next()) {
            Object[] values = new Object[result.names().size()];
            for (int column = 0; column < values.length; column++) {
                values[column] = provider.read(rows, column + 1);
            }
            result.rows().add(values);
        }
        results.add(result);
    }

    void count(int rows) {
        recordsAffected = Math.max(recordsAffected, 0) + rows;
    }

    /** Of the column with this name, or else of the first one. */
    Object firstValue(String name) {
        return hasRows() ? result().rows().get(0)[Math.max(0, find(name))] : DBNull.VALUE;
    }

    private Result result() {
        if (isClosed) {
            throw new InvalidOperationException("Invalid attempt to read when reader is closed.");
        }
        return resultIndex < results.size() ? results.get(resultIndex) : NO_RESULT;
    }

    public boolean read() {
        return ++rowIndex < result().rows().size();
    }

    public boolean nextResult() {
        rowIndex = -1;
        return ++resultIndex < results.size();
    }

    public boolean hasRows() {
        return !result().rows().isEmpty();
    }

    public int getRecordsAffected() {
        return recordsAffected;
    }

    public int getFieldCount() {
        return result().names().size();
    }

    public String getName(int column) {
        return result().names().get(column);
    }

    private int find(String name) {
        List<String> names = result().names();
        int column = names.indexOf(name);
        for (int other = 0; column < 0 && other < names.size(); other++) {
            column = names.get(other).equalsIgnoreCase(name) ? other : -1;
        }
        return column;
    }

    public int getOrdinal(String name) {
        int column = find(name);
        if (column < 0) {
            throw new IndexOutOfBoundsException(name);
        }
        return column;
    }

    public Object get(String name) {
        return get(getOrdinal(name));
    }

    public Object get(int column) {
        if (rowIndex < 0 || rowIndex >= result().rows().size()) {
            throw new InvalidOperationException("Invalid attempt to read when no data is present.");
        }
        return result().rows().get(rowIndex)[column];
    }

    public int getValues(Object[] values) {
        int count = Math.min(values.length, getFieldCount());
        for (int column = 0; column < count; column++) {
            values[column] = get(column);
        }
        return count;
    }

    public boolean isNull(int column) {
        return get(column) == DBNull.VALUE;
    }

    /** A number of any type, or a flag. Text and NULL are refused. */
    private Object number(int column) {
        return get(column) instanceof Boolean flag ? flag : (Number) get(column);
    }

    public String getString(int column) {
        return (String) get(column);
    }

    public boolean getBoolean(int column) {
        return Convert.toBoolean(number(column));
    }

    public int getByte(int column) {
        return Convert.toUnsignedByte(number(column));
    }

    public short getShort(int column) {
        return Convert.toShort(number(column));
    }

    public int getInt(int column) {
        return Convert.toInt(number(column));
    }

    public long getLong(int column) {
        return Convert.toLong(number(column));
    }

    public double getDouble(int column) {
        return Convert.toDouble(number(column));
    }

    public Decimal getDecimal(int column) {
        return Convert.toDecimal(get(column), CultureInfo.INVARIANT);
    }

    public DateTime getDateTime(int column) {
        return Convert.toDateTime(get(column), CultureInfo.INVARIANT);
    }

    public Guid getGuid(int column) {
        Object value = get(column);
        return value instanceof String text ? Guid.parse(text) : value instanceof byte[] bytes ? Guid.ofBytes(bytes) : (Guid) value;
    }

    public boolean isClosed() {
        return isClosed;
    }

    @Override
    public void close() {
        isClosed = true;
        if (closedWith != null) {
            closedWith.close();
        }
    }
}
