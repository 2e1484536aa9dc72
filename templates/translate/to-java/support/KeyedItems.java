package bridge.support;

import java.util.Map;

/** A list whose items are also found by a key that each holds. */
@OriginalName("System.Collections.ObjectModel.KeyedCollection`2")
public abstract class KeyedItems<K, T> extends ItemCollection<T> {
    private final Map<K, T> byKey;

    protected KeyedItems(EqualityComparer<? super K> comparer) {
        byKey = new Dictionary<>(comparer);
    }

    protected abstract K getKeyForItem(T item);

    public Map<K, T> byKey() {
        return byKey;
    }

    public boolean removeKey(K key) {
        return byKey.containsKey(key) && remove(byKey.get(key));
    }

    @Override
    protected void insertItem(int index, T item) {
        Maps.add(byKey, getKeyForItem(item), item);
        super.insertItem(index, item);
    }

    @Override
    protected void setItem(int index, T item) {
        byKey.remove(getKeyForItem(get(index)));
        Maps.add(byKey, getKeyForItem(item), item);
        super.setItem(index, item);
    }

    @Override
    protected void removeItem(int index) {
        byKey.remove(getKeyForItem(get(index)));
        super.removeItem(index);
    }

    @Override
    protected void clearItems() {
        byKey.clear();
        super.clearItems();
    }
}
