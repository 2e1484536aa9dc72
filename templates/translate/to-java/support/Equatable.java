package bridge.support;

/** An equality of a class's own, which .NET's collections prefer to {@code equals}. */
public interface Equatable<T> {
    boolean isEqualTo(T other);

    @SuppressWarnings("unchecked")
    static boolean areEqual(Object value, Object other) {
        if (value instanceof Equatable && value.getClass().isInstance(other)) {
            return ((Equatable<Object>) value).isEqualTo(other);
        }
        return value.equals(other);
    }

    /** {@code Equals(object)}. */
    static boolean areEqualObjects(Object value, Object other) {
        try {
            return value == other || value != null && other != null
                    && !value.getClass().getMethod("equals", Object.class).isAnnotationPresent(TypedEquality.class)
                    && Values.areEqual(value, other);
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
