package bridge.support;

import java.util.Objects;

/** An equality other than the values' own. */
public interface EqualityComparer<T> {
    static <T> EqualityComparer<T> natural() {
        return Values.cast(Natural.INSTANCE);
    }

    boolean equals(T left, T right);

    int hashCode(T value);

    final class Natural implements EqualityComparer<Object> {
        private static final Natural INSTANCE = new Natural();

        @Override
        public boolean equals(Object left, Object right) {
            return left == null || right == null ? left == right
                    : Equatable.areEqual(Values.withUnsignedZero(left), Values.withUnsignedZero(right));
        }

        @Override
        public int hashCode(Object value) {
            return Objects.hashCode(Values.withUnsignedZero(value));
        }
    }
}
