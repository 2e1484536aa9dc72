package bridge.support;

/** A tuple of 7 values. */
public record Tuple7<A, B, C, D, E, F, G>(A item1, B item2, C item3, D item4, E item5, F item6, G item7)
        implements Tuple<Tuple7<A, B, C, D, E, F, G>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2, item3, item4, item5, item6, item7};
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
