package bridge.support;

import java.util.Collection;

/** A collection of the client's own, which Java reads and changes through its .NET methods. */
public interface OwnCollection<T> extends Collection<T> {
    default int getCount() {
        throw new Untranslated("a collection with no Count");
    }

    default boolean isReadOnly() {
        return true;
    }

    default void addItem(T item) {
        throw new NotSupportedException();
    }

    default void clearItems() {
        throw new NotSupportedException();
    }

    default boolean containsItem(T item) {
        return Seq.of(this).contains(item, null);
    }

    default boolean removeItem(T item) {
        throw new NotSupportedException();
    }

    @Override
    default int size() {
        return getCount();
    }

    @Override
    default boolean isEmpty() {
        return size() == 0;
    }

    @Override
    default boolean add(T item) {
        int before = size();
        addItem(item);
        return size() > before;
    }

    @Override
    default void clear() {
        clearItems();
    }

    @Override
    default boolean contains(Object item) {
        return containsItem(Values.cast(item));
    }

    @Override
    default boolean remove(Object item) {
        return removeItem(Values.cast(item));
    }

    @Override
    default Object[] toArray() {
        return new StrictList<T>(this).toArray();
    }

    @Override
    default <A> A[] toArray(A[] array) {
        return new StrictList<T>(this).toArray(array);
    }

    @Override
    default boolean containsAll(Collection<?> items) {
        return items.stream().allMatch(this::contains);
    }

    @Override
    default boolean addAll(Collection<? extends T> items) {
        items.forEach(this::addItem);
        return !items.isEmpty();
    }

    @Override
    default boolean removeAll(Collection<?> items) {
        return new StrictList<T>(this).stream().filter(item -> items.contains(item) && removeItem(item)).count() > 0;
    }

    @Override
    default boolean retainAll(Collection<?> items) {
        return removeAll(stream().filter(item -> !items.contains(item)).toList());
    }
}
