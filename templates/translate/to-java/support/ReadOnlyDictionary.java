package bridge.support;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.Map;
import java.util.Set;

/** A live view of a map that refuses changes. */
@OriginalName("System.Collections.ObjectModel.ReadOnlyDictionary`2")
public class ReadOnlyDictionary<K, V> extends AbstractMap<K, V> {
    private final Map<K, V> entries;

    public ReadOnlyDictionary(Map<K, V> entries) {
        ArgumentNullException.throwIfNull(entries, "dictionary");
        this.entries = entries;
    }

    @Override
    public V get(Object key) {
        return entries.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        return entries.containsKey(key);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return Collections.unmodifiableSet(entries.entrySet());
    }

    @Override
    public V put(K key, V value) {
        throw ReadOnlyList.readOnly();
    }

    @Override
    public V remove(Object key) {
        throw ReadOnlyList.readOnly();
    }

    @Override
    public void clear() {
        throw ReadOnlyList.readOnly();
    }
}
