package bridge.support;

/** A tuple of 5 values. */
public record Tuple5<A, B, C, D, E>(A item1, B item2, C item3, D item4, E item5)
        implements Tuple<Tuple5<A, B, C, D, E>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2, item3, item4, item5};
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
