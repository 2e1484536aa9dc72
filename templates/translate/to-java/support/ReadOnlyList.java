package bridge.support;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.RandomAccess;

/** A live view of a list that refuses changes. */
@OriginalName("System.Collections.ObjectModel.ReadOnlyCollection`1")
public class ReadOnlyList<T> extends AbstractList<T> implements RandomAccess {
    private final List<T> items;

    public ReadOnlyList(List<T> items) {
        ArgumentNullException.throwIfNull(items, "list");
        this.items = items;
    }

    static NotSupportedException readOnly() {
        return new NotSupportedException("Collection is read-only.");
    }

    @Override
    public T get(int index) {
        return items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public Iterator<T> iterator() {
        return items.iterator();
    }

    @Override
    public T set(int index, T item) {
        throw readOnly();
    }

    @Override
    public void add(int index, T item) {
        throw readOnly();
    }

    @Override
    public T remove(int index) {
        throw readOnly();
    }

    @Override
    public boolean remove(Object item) {
        throw readOnly();
    }

    @Override
    public void clear() {
        throw readOnly();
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
