package bridge.support;

import java.sql.Types;
import java.util.Objects;

/** A parameter of any ADO.NET provider. */
@OriginalName("System.Data.Common.DbParameter")
public final class DbParameter {
    /** In the order of SqlDbType's numbers. */
    private static final int[] DB_TYPES = {
        12, 1, 3, 22, 6, 7, 8, 1, 11, 4, 23, 16, 16, 15, 9, 6, 10, 4, 0, 1, 2, 1, 0, 13, 13, 25, 13, 13, 13, 13, 13, 5, 17, 26, 27
    };

    private String name;
    private Object value;
    private DbType type;
    private int size;
    private ParameterDirection direction = ParameterDirection.INPUT;

    public DbParameter(String name, Object value) {
        this.name = name;
        this.value = value;
    }

    public static DbParameter typed(String name, DbType type, int size) {
        DbParameter parameter = new DbParameter(name, null);
        parameter.type = type;
        parameter.size = size;
        return parameter;
    }

    public static DbType typeOf(SqlDbType type) {
        return DbType.of(DB_TYPES[type.value()]);
    }

    public DbParameter holding(Object newValue, ParameterDirection newDirection) {
        value = newValue;
        direction = newDirection;
        return this;
    }

    public String getParameterName() {
        return Objects.requireNonNullElse(name, "");
    }

    public void setParameterName(String name) {
        this.name = name;
    }

    public Object getValue() {
        return value;
    }

    public void setValue(Object value) {
        this.value = value;
    }

    public DbType getDbType() {
        return Objects.requireNonNullElse(type, DbType.STRING);
    }

    public void setDbType(DbType type) {
        this.type = type;
    }

    public int getSize() {
        return size;
    }

    public void setSize(int size) {
        this.size = size;
    }

    public ParameterDirection getDirection() {
        return direction;
    }

    public void setDirection(ParameterDirection direction) {
        this.direction = direction;
    }

    boolean isInput() {
        return direction == ParameterDirection.INPUT || direction == ParameterDirection.INPUT_OUTPUT;
    }

    boolean isOutput() {
        return direction != ParameterDirection.INPUT;
    }

    String bareName() {
        return withoutPrefix(getParameterName());
    }

    static String withoutPrefix(String name) {
        return name.replaceFirst("^[@:$?]", "");
    }

    /** The value as the declared type, or null for NULL. */
    Object typedValue() {
        if (value == null || value == DBNull.VALUE || type == null) {
            return value == DBNull.VALUE ? null : value;
        }
        if (type == DbType.GUID) {
            return value instanceof String text ? Guid.parse(text) : value;
        }
        return switch (jdbcType()) {
            case Types.SMALLINT -> Convert.toShort(value);
            case Types.INTEGER -> Convert.toInt(value);
            case Types.BIGINT -> Convert.toLong(value);
            case Types.BOOLEAN -> Convert.toBoolean(value);
            case Types.DOUBLE -> Convert.toDouble(value);
            case Types.DECIMAL -> Convert.toDecimal(value);
            case Types.DATE, Types.TIMESTAMP -> Convert.toDateTime(value, null);
            case Types.VARCHAR -> Text.of(value);
            default -> value;
        };
    }

    int jdbcType() {
        if (type == null) {
            return direction == ParameterDirection.RETURN_VALUE || value instanceof Integer ? Types.INTEGER
                    : isOutput() ? Types.VARCHAR : Types.NULL;
        }
        return switch (type.toString()) {
            case "Int16", "SByte" -> Types.SMALLINT;
            case "Int32", "Byte", "UInt16" -> Types.INTEGER;
            case "Int64", "UInt32", "UInt64" -> Types.BIGINT;
            case "Boolean" -> Types.BOOLEAN;
            case "Double", "Single" -> Types.DOUBLE;
            case "Decimal", "Currency", "VarNumeric" -> Types.DECIMAL;
            case "Date" -> Types.DATE;
            case "Time" -> Types.TIME;
            case "DateTime", "DateTime2" -> Types.TIMESTAMP;
            case "DateTimeOffset" -> Types.TIMESTAMP_WITH_TIMEZONE;
            case "Binary" -> Types.VARBINARY;
            case "Guid" -> isOutput() ? Types.CHAR : Types.NULL;
            case "Object" -> Types.NULL;
            default -> Types.VARCHAR;
        };
    }
}
