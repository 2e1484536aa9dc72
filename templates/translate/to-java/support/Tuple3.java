package bridge.support;

/** A tuple of 3 values. */
public record Tuple3<A, B, C>(A item1, B item2, C item3)
        implements Tuple<Tuple3<A, B, C>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2, item3};
    }

    @Override
    public String toString() {
        return describe();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Tuple<?> tuple && keys().equals(tuple.keys());
    }

    @Override
    public int hashCode() {
        return keys().hashCode();
    }
}
