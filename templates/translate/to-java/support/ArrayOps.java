package bridge.support;

import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.IntFunction;

/** The methods of .NET's Array that take an array of any type, primitive or not. */
public final class ArrayOps {
    private ArrayOps() {}

    /** A list that reads and writes the array. Bytes are unsigned. */
    @SuppressWarnings("unchecked")
    public static <T> List<T> asList(Object array) {
        ArgumentNullException.throwIfNull(array, "array");
        return array instanceof Object[] objects ? (List<T>) Arrays.asList(objects) : new Primitives<>(array);
    }

    public static void copy(Object source, int sourceStart, Object target, int targetStart, int count) {
        ArgumentOutOfRangeException.throwIfNegative(count, "length");
        ArgumentOutOfRangeException.throwIfNegative(sourceStart, "sourceIndex");
        ArgumentOutOfRangeException.throwIfNegative(targetStart, "destinationIndex");
        if (count > asList(source).size() - sourceStart) {
            throw new ArgumentException(
                    "Source array was not long enough. Check the source index, length, and the array's lower bounds.", "sourceArray");
        }
        if (count > asList(target).size() - targetStart) {
            throw new ArgumentException("Destination array was not long enough. Check the destination index, length, "
                    + "and the array's lower bounds.", "destinationArray");
        }
        if (source.getClass() == target.getClass()) {
            System.arraycopy(source, sourceStart, target, targetStart, count);
        } else {
            Lists.copyTo(Lists.range(asList(source), sourceStart, count), asList(target), targetStart);
        }
    }

    public static <A> void resize(Ref<A> array, int length, IntFunction<A> create) {
        ArgumentOutOfRangeException.throwIfNegative(length, "newSize");
        A old = array.get();
        if (old == null || Array.getLength(old) != length) {
            A resized = create.apply(length);
            if (old != null) {
                System.arraycopy(old, 0, resized, 0, Math.min(length, Array.getLength(old)));
            }
            array.set(resized);
        }
    }

    /** Copies from a new array, as a struct's default is not null. */
    public static void clear(Object array, int start, int count, IntFunction<?> create) {
        System.arraycopy(create.apply(count), 0, array, start, count);
    }

    private static final class Primitives<T> extends AbstractList<T> implements RandomAccess {
        private final Object array;

        Primitives(Object array) {
            this.array = array;
        }

        @Override
        @SuppressWarnings("unchecked")
        public T get(int index) {
            return (T) (array instanceof byte[] bytes ? Integer.valueOf(bytes[index] & 0xFF) : Array.get(array, index));
        }

        @Override
        public T set(int index, T item) {
            T old = get(index);
            Array.set(array, index, array instanceof byte[] ? (Object) ((Number) item).byteValue() : item);
            return old;
        }

        @Override
        public int size() {
            return Array.getLength(array);
        }
    }

    /** Elements are counted row by row. */
    public static void clearGrid(Object array, int rank, int start, int count, Object zero) {
        if (rank == 1) {
            Collections.fill(asList(array).subList(start, start + count), zero);
            return;
        }
        for (Object row : (Object[]) array) {
            int size = ArrayViews.countOf(row, rank - 1);
            int first = Math.min(size, Math.max(0, start));
            clearGrid(row, rank - 1, first, Math.max(0, Math.min(size, start + count) - first), zero);
            start -= size;
        }
    }
}
