package bridge.support;

/** A tuple of 4 values. */
public record Tuple4<A, B, C, D>(A item1, B item2, C item3, D item4)
        implements Tuple<Tuple4<A, B, C, D>> {
    @Override
    public Object[] items() {
        return new Object[] {item1, item2, item3, item4};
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
