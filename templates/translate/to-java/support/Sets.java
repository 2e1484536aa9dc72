package bridge.support;

import java.util.Collections;
import java.util.Comparator;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/** The methods of .NET's sets. Each judges the other items by the set's own equality. */
public final class Sets {
    private Sets() {}

    public static <T> TreeSet<T> sorted(Iterable<? extends T> items, Comparator<? super T> order) {
        TreeSet<T> set = new SortedItems<>(order);
        items.forEach(set::add);
        return set;
    }

    private static <T> Set<T> like(Set<T> set, Iterable<? extends T> items) {
        if (set instanceof SortedSet<T> ordered) {
            return sorted(items, ordered.comparator());
        }
        return new OrderedSet<>(items, set instanceof OrderedSet<T> hashed ? hashed.getComparer() : null);
    }

    public static <T> void unionWith(Set<T> set, Iterable<? extends T> items) {
        items.forEach(set::add);
    }

    public static <T> void exceptWith(Set<T> set, Iterable<? extends T> items) {
        like(set, items).forEach(set::remove);
    }

    public static <T> void intersectWith(Set<T> set, Iterable<? extends T> items) {
        set.removeIf(Predicate.not(like(set, items)::contains));
    }

    public static <T> void symmetricExceptWith(Set<T> set, Iterable<? extends T> items) {
        Set<T> other = like(set, items);
        if (items instanceof Set) {
            other.stream().filter(item -> !set.remove(item)).forEach(set::add);
        } else {
            other.removeIf(set::add);
            set.removeIf(other::contains);
        }
    }

    public static <T> int removeWhere(Set<T> set, Predicate<? super T> unwanted) {
        int before = set.size();
        set.removeIf(unwanted);
        return before - set.size();
    }

    public static <T> boolean isSubset(Set<T> set, Iterable<? extends T> items, boolean proper) {
        return includes(like(set, items), set, proper);
    }

    public static <T> boolean isSuperset(Set<T> set, Iterable<? extends T> items, boolean proper) {
        return includes(set, like(set, items), proper);
    }

    private static boolean includes(Set<?> whole, Set<?> part, boolean proper) {
        return whole.containsAll(part) && (!proper || whole.size() > part.size());
    }

    public static <T> boolean setEquals(Set<T> set, Iterable<? extends T> items) {
        Set<T> other = like(set, items);
        return other.size() == set.size() && set.containsAll(other);
    }

    public static <T> boolean overlaps(Set<T> set, Iterable<? extends T> items) {
        return Seq.of(items).any(set::contains);
    }

    public static <T> boolean tryGet(Set<T> set, T wanted, Ref<T> found, T otherwise) {
        Set<T> alike = like(set, Collections.singleton(wanted));
        found.set(Seq.of(set).where(alike::contains).firstOr(otherwise));
        return set.contains(wanted);
    }
}
