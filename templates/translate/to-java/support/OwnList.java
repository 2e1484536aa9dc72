package bridge.support;

import java.util.Collection;
import java.util.List;
import java.util.ListIterator;

/** The same for a list. Java wants each method that two interfaces declare chosen again. */
public interface OwnList<T> extends OwnCollection<T>, List<T> {
    default T getItem(int index) {
        throw new Untranslated("a list with no indexer");
    }

    default void setItem(int index, T item) {
        throw new NotSupportedException();
    }

    default int indexOfItem(T item) {
        return Lists.indexOf(this, item, 0);
    }

    default void insertItem(int index, T item) {
        throw new NotSupportedException();
    }

    default void removeItemAt(int index) {
        throw new NotSupportedException();
    }

    @Override
    default T get(int index) {
        return getItem(index);
    }

    /** Gives null, as .NET does not read the old item. */
    @Override
    default T set(int index, T item) {
        setItem(index, item);
        return null;
    }

    @Override
    default void add(int index, T item) {
        insertItem(index, item);
    }

    /** Gives null, for the same reason. */
    @Override
    default T remove(int index) {
        removeItemAt(index);
        return null;
    }

    @Override
    default int indexOf(Object item) {
        return indexOfItem(Values.cast(item));
    }

    @Override
    default int lastIndexOf(Object item) {
        return new StrictList<T>(this).lastIndexOf(item);
    }

    @Override
    default boolean addAll(int index, Collection<? extends T> items) {
        for (T item : items) {
            insertItem(index++, item);
        }
        return !items.isEmpty();
    }

    @Override
    default ListIterator<T> listIterator() {
        return listIterator(0);
    }

    @Override
    default ListIterator<T> listIterator(int index) {
        return new ReadOnlyList<>(this).listIterator(index);
    }

    @Override
    default List<T> subList(int start, int end) {
        return new ReadOnlyList<>(this).subList(start, end);
    }

    @Override
    default int size() {
        return OwnCollection.super.size();
    }

    @Override
    default boolean isEmpty() {
        return OwnCollection.super.isEmpty();
    }

    @Override
    default boolean add(T item) {
        return OwnCollection.super.add(item);
    }

    @Override
    default void clear() {
        OwnCollection.super.clear();
    }

    @Override
    default boolean contains(Object item) {
        return OwnCollection.super.contains(item);
    }

    @Override
    default boolean remove(Object item) {
        return OwnCollection.super.remove(item);
    }

    @Override
    default Object[] toArray() {
        return OwnCollection.super.toArray();
    }

    @Override
    default <A> A[] toArray(A[] array) {
        return OwnCollection.super.toArray(array);
    }

    @Override
    default boolean containsAll(Collection<?> items) {
        return OwnCollection.super.containsAll(items);
    }

    @Override
    default boolean addAll(Collection<? extends T> items) {
        return OwnCollection.super.addAll(items);
    }

    @Override
    default boolean removeAll(Collection<?> items) {
        return OwnCollection.super.removeAll(items);
    }

    @Override
    default boolean retainAll(Collection<?> items) {
        return OwnCollection.super.retainAll(items);
    }
}
