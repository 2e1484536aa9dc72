package bridge.support;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The methods of .NET's lists and arrays that Java's lack. Ranges are a start and a count. */
public final class Lists {
    private Lists() {}

    static ArgumentOutOfRangeException badIndex(String paramName) {
        return new ArgumentOutOfRangeException(
                paramName, "Index was out of range. Must be non-negative and less than the size of the collection.");
    }

    /** A view of part of the list. */
    public static <T> List<T> range(List<T> list, int start, int count) {
        if (start < 0 || count < 0) {
            throw new ArgumentOutOfRangeException(start < 0 ? "index" : "count", "Non-negative number required.");
        }
        if (count > list.size() - start) {
            throw new ArgumentException("Offset and length were out of bounds for the array or count is greater than "
                    + "the number of elements from index to the end of the source collection.");
        }
        return list.subList(start, start + count);
    }

    public static <T> void addAll(List<T> list, Iterable<? extends T> items) {
        insertAll(list, list.size(), items);
    }

    public static <T> void insertAll(List<T> list, int index, Iterable<? extends T> items) {
        if (index < 0 || index > list.size()) {
            throw badIndex("index");
        }
        list.addAll(index, new StrictList<>(items));
    }

    public static <T> int removeAll(Collection<T> items, Predicate<? super T> unwanted) {
        List<T> kept = new ArrayList<>(items);
        kept.removeIf(unwanted);
        int removed = items.size() - kept.size();
        if (removed > 0) {
            items.clear();
            items.addAll(kept);
        }
        return removed;
    }

    public static <T> T find(List<T> list, Predicate<? super T> match, T otherwise) {
        int index = findIndex(list, 0, match);
        return index < 0 ? otherwise : list.get(index);
    }

    public static <T> T findLast(List<T> list, Predicate<? super T> match, T otherwise) {
        int index = findLastIndex(list, match);
        return index < 0 ? otherwise : list.get(index);
    }

    public static <T> int findIndex(List<T> list, int start, Predicate<? super T> match) {
        if (start < 0 || start > list.size()) {
            throw badIndex("startIndex");
        }
        for (int i = start; i < list.size(); i++) {
            if (match.test(list.get(i))) {
                return i;
            }
        }
        return -1;
    }

    public static <T> int findLastIndex(List<T> list, Predicate<? super T> match) {
        int index = list.size() - 1;
        while (index >= 0 && !match.test(list.get(index))) {
            index--;
        }
        return index;
    }

    public static <T> List<T> findAll(List<T> list, Predicate<? super T> match) {
        return list.stream().filter(match).collect(Collectors.toCollection(StrictList::new));
    }

    public static int indexOf(List<?> list, Object item, int start) {
        return findIndex(list, start, candidate -> EqualityComparer.natural().equals(candidate, item));
    }

    /** ArrayList's search, which knows only {@code Equals(object)}. */
    public static int indexOfObject(List<?> list, Object item, int start) {
        return findIndex(list, start, candidate -> Equatable.areEqualObjects(candidate, item));
    }

    public static int lastIndexOfObject(List<?> list, Object item) {
        int index = list.size() - 1;
        while (index >= 0 && !Equatable.areEqualObjects(list.get(index), item)) {
            index--;
        }
        return index;
    }

    public static void removeObject(List<?> list, Object item) {
        int index = indexOfObject(list, item, 0);
        if (index >= 0) {
            list.remove(index);
        }
    }

    /** Probes as .NET does, so that the same one of several equal items is found. */
    public static <T> int binarySearch(List<T> list, T item, Comparator<? super T> order) {
        return Collections.binarySearch(list, item, Comparers.orNatural(order));
    }

    public static <T> void sort(List<T> list) {
        sort(list, null);
    }

    /** Not stable: equal items end where .NET leaves them. */
    public static <T> void sort(List<T> list, Comparator<? super T> order) {
        new IntroSort<>(list, Comparers.orNatural(order)).sortAll();
    }

    /** Sorts the keys, and moves each item with its key. */
    public static <K, V> void sortTogether(List<K> keys, List<V> items, Comparator<? super K> order) {
        List<Map.Entry<K, V>> pairs = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            pairs.add(Maps.entry(keys.get(i), items.get(i)));
        }
        sort(pairs, Map.Entry.comparingByKey(Comparers.<K>orNatural(order)));
        for (int i = 0; i < keys.size(); i++) {
            keys.set(i, pairs.get(i).getKey());
            items.set(i, pairs.get(i).getValue());
        }
    }

    public static <T> void copyTo(Iterable<? extends T> items, List<T> target, int start) {
        List<T> source = new StrictList<>(items);
        Collections.copy(range(target, start, source.size()), source);
    }

    /** Adds an item and gives its index. */
    public static <T> int append(List<T> list, T item) {
        list.add(item);
        return list.size() - 1;
    }

    public static boolean isReadOnly(Collection<?> items) {
        if (items instanceof OwnCollection<?> own) {
            return own.isReadOnly();
        }
        return !(items instanceof ArrayList || items instanceof Set || items instanceof ItemCollection || items instanceof NodeList);
    }

    /** A live view. Reading an item walks to it. */
    public static <T> List<T> byPosition(Collection<T> items) {
        return new ReadOnlyList<>(new AbstractList<T>() {
            @Override
            public T get(int index) {
                return Seq.of(items).elementAt(index);
            }

            @Override
            public int size() {
                return items.size();
            }

            @Override
            public Iterator<T> iterator() {
                return items.iterator();
            }
        });
    }

    /** The first match among {@code count} items. */
    public static <T> int findIndex(List<T> list, int start, int count, Predicate<? super T> match) {
        int index = findIndex(range(list, start, count), 0, match);
        return index < 0 ? index : start + index;
    }

    /** Changes the first list, and gives it. */
    public static <T> List<T> combine(List<T> list, List<T> other, BiFunction<T, T, T> operator) {
        if (list.size() != other.size()) {
            throw new ArgumentException("Array lengths must be the same.");
        }
        for (int i = 0; i < list.size(); i++) {
            list.set(i, operator.apply(list.get(i), other.get(i)));
        }
        return list;
    }

    public static <T> int binarySearch(List<T> list, int start, int count, T item) {
        int found = binarySearch(range(list, start, count), item, null);
        return found < 0 ? found - start : found + start;
    }
}
