package bridge.support;

import java.util.Objects;

/** What C# says in an expression and Java does not. */
public final class Values {
    private Values() {}

    /** A conversion that C#'s variance allows. */
    @SuppressWarnings("unchecked")
    public static <T> T cast(Object value) {
        return (T) value;
    }

    /** Lets a pattern assign its variable in a condition. */
    public static boolean matched(Object value) {
        return true;
    }

    public static <T> T raise(RuntimeException exception) {
        throw exception;
    }

    /** The value of a nullable. */
    public static <T> T required(T value) {
        if (value == null) {
            throw new InvalidOperationException("Nullable object must have a value.");
        }
        return value;
    }

    public static <T> T orElse(T value, T fallback) {
        return value != null ? value : fallback;
    }

    public static String textOf(Object value) {
        return Text.of(Objects.requireNonNull(value));
    }

    public static Boolean nullableAnd(Boolean left, Boolean right) {
        return Boolean.FALSE.equals(left) || Boolean.FALSE.equals(right) ? Boolean.FALSE : left == null ? null : right;
    }

    public static Boolean nullableOr(Boolean left, Boolean right) {
        return Boolean.TRUE.equals(left) || Boolean.TRUE.equals(right) ? Boolean.TRUE : left == null ? null : right;
    }

    /** Compares references. C# makes a new object whenever it boxes a value, and Java keeps the one that it has. */
    public static boolean same(Object left, Object right) {
        boolean mayBeTwoBoxes = left instanceof EnumValue || left instanceof Decimal
                || left instanceof Record && left.getClass().getPackage() == Values.class.getPackage();
        if (left == right && mayBeTwoBoxes) {
            throw new Untranslated("whether two equal boxes of an enum or a library's struct are one object");
        }
        return left == right;
    }

    /** C# unboxes an enum as its number too. */
    public static int intOf(Object value) {
        return value instanceof EnumValue member ? (int) member.bits() : (int) value;
    }

    /** {@code Equals} of two objects. */
    public static boolean areEqual(Object left, Object right) {
        return Objects.equals(withUnsignedZero(left), withUnsignedZero(right));
    }

    /** Java's boxed 0.0 and -0.0 are unequal. */
    static Object withUnsignedZero(Object value) {
        if (value instanceof Double real && real == 0) {
            return 0.0;
        }
        return value instanceof Float real && real == 0 ? (Object) 0f : value;
    }
}
