package bridge.support;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** A TreeMap in .NET's default order, whose entries do not change once read. */
@OriginalName("System.Collections.Generic.SortedDictionary`2")
public class SortedDictionary<K, V> extends TreeMap<K, V> {
    private int changes;

    public SortedDictionary() {
        this(null);
    }

    public SortedDictionary(Comparator<? super K> order) {
        super(Comparers.orNatural(order));
    }

    public SortedDictionary(Map<K, V> entries, Comparator<? super K> order) {
        this(order);
        entries.forEach((key, value) -> Maps.add(this, key, value));
    }

    @Override
    public V put(K key, V value) {
        ArgumentNullException.throwIfNull(key, "key");
        changes++;
        return super.put(key, value);
    }

    @Override
    public V remove(Object key) {
        ArgumentNullException.throwIfNull(key, "key");
        changes++;
        return super.remove(key);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return Maps.entryView(this, () -> Cursor.guarded(
                super.entrySet().stream().map(entry -> Maps.entry(entry.getKey(), entry.getValue())).iterator(), () -> changes, changeMessage()));
    }

    String changeMessage() {
        return Cursor.CHANGED_AFTER;
    }

    @Override
    public V get(Object key) {
        ArgumentNullException.throwIfNull(key, "key");
        return super.get(key);
    }

    @Override
    public boolean containsKey(Object key) {
        ArgumentNullException.throwIfNull(key, "key");
        return super.containsKey(key);
    }

    @Override
    public Set<K> keySet() {
        return new ReadOnlyDictionary<>(this).keySet();
    }

    @Override
    public Collection<V> values() {
        return new ReadOnlyDictionary<>(this).values();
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
