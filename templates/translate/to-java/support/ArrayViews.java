package bridge.support;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.WeakHashMap;

/** Arrays and strings as the lists that they are in C#, and arrays of several dimensions. */
public final class ArrayViews {
    /** The lengths of arrays that have no row to measure. */
    private static final Map<Object, int[]> EMPTY_GRIDS = Collections.synchronizedMap(new WeakHashMap<>());

    private ArrayViews() {}

    /** A list of fixed size that reads and writes an array of any type. */
    private static final class View<T> extends AbstractList<T> implements RandomAccess {
        private final Object array;
        private final boolean isUnsigned;

        View(Object array, boolean isUnsigned) {
            this.array = array;
            this.isUnsigned = isUnsigned;
        }

        @Override
        @SuppressWarnings("unchecked")
        public T get(int index) {
            if (index < 0 || index >= size()) {
                throw Lists.badIndex("index");
            }
            return (T) (isUnsigned ? (Object) (((byte[]) array)[index] & 0xFF) : Array.get(array, index));
        }

        @Override
        public T set(int index, T value) {
            T old = get(index);
            Array.set(array, index, isUnsigned ? (Object) ((Integer) value).byteValue() : value);
            return old;
        }

        @Override
        public int size() {
            return Array.getLength(array);
        }

        @Override
        public void add(int index, T value) {
            throw new NotSupportedException("Collection was of a fixed size.");
        }

        @Override
        public T remove(int index) {
            throw new NotSupportedException("Collection was of a fixed size.");
        }

        @Override
        public boolean remove(Object value) {
            throw new NotSupportedException("Collection was of a fixed size.");
        }

        @Override
        public void clear() {
            throw new NotSupportedException("Collection is read-only.");
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof View<?> view && array == view.array;
        }

        @Override
        public int hashCode() {
            return array.hashCode();
        }
    }

    private static <T> List<T> viewOf(Object array) {
        return array == null ? null : new View<>(array, array instanceof byte[]);
    }

    public static <T> List<T> of(T[] array) {
        return viewOf(array);
    }

    public static List<Boolean> of(boolean[] array) {
        return viewOf(array);
    }

    public static List<Character> of(char[] array) {
        return viewOf(array);
    }

    public static List<Integer> of(byte[] array) {
        return viewOf(array);
    }

    public static List<Short> of(short[] array) {
        return viewOf(array);
    }

    public static List<Integer> of(int[] array) {
        return viewOf(array);
    }

    public static List<Long> of(long[] array) {
        return viewOf(array);
    }

    public static List<Float> of(float[] array) {
        return viewOf(array);
    }

    public static List<Double> of(double[] array) {
        return viewOf(array);
    }

    public static List<Character> of(String text) {
        return text == null ? null : viewOf(text.toCharArray());
    }

    public static List<Byte> ofSigned(byte[] array) {
        return array == null ? null : new View<>(array, false);
    }

    public static boolean isSequence(Object value) {
        return value instanceof Iterable || value instanceof String || value instanceof Map
                || value != null && value.getClass().isArray();
    }

    /** Anything that is an IEnumerable in C#. */
    public static Iterable<?> sequenceOf(Object value) {
        if (value instanceof Map<?, ?> map) {
            return map.entrySet();
        }
        if (value instanceof String text) {
            return of(text);
        }
        if (value instanceof byte[] bytes) {
            return TypeToken.BYTE.boxAll(of(bytes));
        }
        return value != null && value.getClass().isArray() ? viewOf(value) : (Iterable<?>) value;
    }

    /** The array behind a view, and any other value as it is. */
    public static Object unwrapped(Object value) {
        return value instanceof View<?> view ? view.array : value;
    }

    /** Gives each element the default of its type, in every dimension. */
    public static <A> A filled(A array, Object zero) {
        Object[] items = (Object[]) array;
        for (int index = 0; index < items.length; index++) {
            items[index] = items[index] instanceof Object[] row ? filled(row, zero) : zero;
        }
        return array;
    }

    /** An Integer[] for an int[], which generic code needs. */
    public static <T> T[] boxed(Object array, TypeToken<T> type) {
        return array == null ? null : viewOf(array).toArray(type.newArray(0));
    }

    public static <A> A unboxed(Object[] items, TypeToken<?> type) {
        return items == null ? null : Values.cast(copyBack(items, type.newPlainArray(items.length)));
    }

    public static Object copyBack(Object[] items, Object array) {
        for (int index = 0; items != null && index < items.length; index++) {
            viewOf(array).set(index, items[index]);
        }
        return array;
    }

    /** {@code array[start..end]}. */
    public static <A> A slice(A array, int start, int end) {
        if (start < 0 || start > end || end > Array.getLength(array)) {
            throw new ArgumentOutOfRangeException("length");
        }
        Object part = Array.newInstance(array.getClass().getComponentType(), end - start);
        System.arraycopy(array, start, part, 0, end - start);
        return Values.cast(part);
    }

    public static int lengthOf(Object array, int dimension) {
        int[] lengths = dimension == 0 || countOf(array, dimension) > 0 ? null : EMPTY_GRIDS.get(array);
        if (lengths != null) {
            return lengths[dimension];
        }
        int length = Array.getLength(array);
        return dimension == 0 || length == 0 ? length : lengthOf(Array.get(array, 0), dimension - 1);
    }

    /** An array of several dimensions that knows all its lengths, even if one is 0. */
    public static <A> A newGrid(Class<A> type, int... lengths) {
        Class<?> element = type;
        for (int level = 0; level < lengths.length; level++) {
            element = element.getComponentType();
        }
        return type.cast(withLengths(Array.newInstance(element, lengths), lengths));
    }

    static Object withLengths(Object array, int[] lengths) {
        if (lengths != null && lengths.length > 1 && countOf(array, lengths.length) == 0) {
            EMPTY_GRIDS.put(array, lengths);
        }
        return array;
    }

    public static int countOf(Object array, int rank) {
        int length = Array.getLength(array);
        return rank == 1 || length == 0 ? length : length * countOf(Array.get(array, 0), rank - 1);
    }

    /** The elements of an array of several dimensions, row by row. */
    public static <T> List<T> flattened(Object array, int rank) {
        if (rank == 1) {
            return viewOf(array);
        }
        List<T> items = new ArrayList<>();
        for (Object row : (Object[]) array) {
            items.addAll(flattened(row, rank - 1));
        }
        return items;
    }

    public static Object copyOf(Object array, int rank) {
        Object copy = slice(array, 0, Array.getLength(array));
        if (rank > 1) {
            Object[] rows = (Object[]) copy;
            Arrays.setAll(rows, index -> copyOf(rows[index], rank - 1));
        }
        return withLengths(copy, EMPTY_GRIDS.get(array));
    }

    /** Whether a sequence is also an ICollection with no type argument, which HashSet is not. */
    public static boolean isPlainCollection(Object items) {
        return items instanceof Collection ? !(items instanceof OrderedSet) : items instanceof Map || items.getClass().isArray();
    }
}
