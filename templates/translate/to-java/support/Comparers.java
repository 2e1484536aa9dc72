package bridge.support;

import java.util.Comparator;

/** .NET's default order: null first, strings as in a dictionary, and other values by their own comparison. */
public final class Comparers {
    private Comparers() {}

    public static <T> Comparator<T> natural() {
        return Comparers::compare;
    }

    public static <T> Comparator<T> orNatural(Comparator<? super T> order) {
        return order == null ? natural() : order::compare;
    }

    @SuppressWarnings("unchecked")
    public static int compare(Object left, Object right) {
        if (left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        if (left instanceof String a && right instanceof String b) {
            return Collation.compare(a, b, false);
        }
        if (left.getClass() != right.getClass() && (left instanceof Number || left instanceof String || left instanceof DateTime)) {
            throw new ArgumentException("Object must be of type " + TypeToken.ofValue(left).name() + ".");
        }
        if (left instanceof Double || left instanceof Float) {
            return Maths.compare(((Number) left).doubleValue(), ((Number) right).doubleValue());
        }
        if (left instanceof EnumValue a && right instanceof EnumValue b) {
            return Long.compare(a.bits(), b.bits());
        }
        if (left.getClass() != right.getClass() && compareUnlike(left, right) instanceof Integer order) {
            return order;
        }
        if (left instanceof Comparable) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        if (left == right) {
            return 0;
        }
        throw new ArgumentException("At least one object must implement IComparable.");
    }

    /** A class with both forms of CompareTo keeps the one for any object under this name. Null if that is not the one to ask. */
    private static Object compareUnlike(Object left, Object right) {
        try {
            java.lang.reflect.Method method = left.getClass().getMethod("compareToObject", Object.class);
            method.trySetAccessible();
            return method.getDeclaringClass().isInstance(right) ? null : method.invoke(left, right);
        } catch (java.lang.reflect.InvocationTargetException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new RuntimeException(failure);
        } catch (ReflectiveOperationException none) {
            return null;
        }
    }
}
