package bridge.support;

/** A byte, ushort or uint as an object. Elsewhere it is an int or a long. */
public final class Unsigned extends Number implements Comparable<Unsigned> {
    private final TypeToken<?> type;
    private final long value;

    Unsigned(TypeToken<?> type, long value) {
        this.type = type;
        this.value = value;
    }

    TypeToken<?> type() {
        return type;
    }

    @Override
    public int intValue() {
        return (int) value;
    }

    @Override
    public long longValue() {
        return value;
    }

    @Override
    public float floatValue() {
        return value;
    }

    @Override
    public double doubleValue() {
        return value;
    }

    @Override
    public int compareTo(Unsigned other) {
        return type == TypeToken.UINT ? Long.compare(value, other.value) : (int) (value - other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Unsigned number && type.equals(number.type) && value == number.value;
    }

    @Override
    public int hashCode() {
        return (int) value;
    }

    @Override
    public String toString() {
        return Long.toString(value);
    }
}
