package bridge.support;

/** A tuple of 6 values. */
public record Tuple6<A, B, C, D, E, F>(A item1, B item2, C item3, D item4, E item5, F item6)
        implements Tuple<Tuple6<A, B, C, D, E, F>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2, item3, item4, item5, item6};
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
