package bridge.support;

/** A column's name, and the type that its values are converted to. */
@OriginalName("System.Data.DataColumn")
public final class DataColumn {
    private String name;
    private TypeToken<?> type;

    public DataColumn(String name, TypeToken<?> type) {
        this.name = name;
        this.type = type;
    }

    public String getColumnName() {
        return name;
    }

    public void setColumnName(String name) {
        this.name = name;
    }

    public TypeToken<?> getDataType() {
        return type;
    }

    public void setDataType(TypeToken<?> type) {
        this.type = type;
    }

    /** A column that a query made has the type of its first value. */
    void adoptTypeOf(Object value) {
        if (type == TypeToken.OBJECT && value != DBNull.VALUE) {
            type = TypeToken.ofValue(value);
        }
    }

    Object converted(Object value) {
        if (value == null || value == DBNull.VALUE) {
            return DBNull.VALUE;
        }
        try {
            return type.isInstance(value) ? value : Convert.changeType(value, type, null);
        } catch (RuntimeException failure) {
            throw new ArgumentException("Couldn't store <" + Text.of(value) + "> in " + name + " Column.");
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
