package bridge.support;

import java.util.Comparator;
import java.util.Iterator;
import java.util.TreeSet;
import java.util.function.Predicate;

/** A TreeSet that fails as .NET's SortedSet does, and that equals only itself. */
@OriginalName("System.Collections.Generic.SortedSet`1")
public class SortedItems<T> extends TreeSet<T> {
    private int changes;

    public SortedItems(Comparator<? super T> order) {
        super(Comparers.orNatural(order));
    }

    @Override
    public boolean add(T item) {
        changes++;
        return super.add(item);
    }

    @Override
    public boolean remove(Object item) {
        changes++;
        return super.remove(item);
    }

    @Override
    public boolean removeIf(Predicate<? super T> unwanted) {
        return Lists.removeAll(this, unwanted) > 0;
    }

    @Override
    public Iterator<T> iterator() {
        return Cursor.guarded(super.iterator(), () -> changes, Cursor.CHANGED_AFTER);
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
