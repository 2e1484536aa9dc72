package bridge.support;

/** A tuple of 2 values. */
public record Tuple2<A, B>(A item1, B item2)
        implements Tuple<Tuple2<A, B>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2};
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
