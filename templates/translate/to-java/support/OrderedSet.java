package bridge.support;

import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/** A set in the order of .NET's HashSet, which is that of {@link Dictionary}. */
@OriginalName("System.Collections.Generic.HashSet`1")
public class OrderedSet<T> extends AbstractSet<T> {
    private final Dictionary<T, Boolean> members;

    public OrderedSet() {
        this(List.of(), null);
    }

    public OrderedSet(Iterable<? extends T> items, EqualityComparer<? super T> comparer) {
        ArgumentNullException.throwIfNull(items, "collection");
        members = Dictionary.allowingNull(comparer);
        if (items instanceof OrderedSet<? extends T> set && set.getComparer() == getComparer() && set.members.isMostlyFull()) {
            members.copyPlaces(Values.cast(set.members));
        } else {
            items.forEach(item -> members.put(item, true));
        }
    }

    public EqualityComparer<T> getComparer() {
        return members.getComparer();
    }

    @Override
    public boolean add(T item) {
        return members.put(item, true) == null;
    }

    @Override
    public boolean remove(Object item) {
        return members.remove(item) != null;
    }

    @Override
    public boolean removeIf(Predicate<? super T> unwanted) {
        int before = size();
        for (T item : this) {
            if (unwanted.test(item)) {
                remove(item);
            }
        }
        return size() < before;
    }

    @Override
    public boolean contains(Object item) {
        return members.containsKey(item);
    }

    @Override
    public void clear() {
        members.clear();
    }

    @Override
    public int size() {
        return members.size();
    }

    @Override
    public Iterator<T> iterator() {
        return members.keySet().iterator();
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }
}
