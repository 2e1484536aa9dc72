package bridge.support;

import java.util.AbstractMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A map in the order of .NET's Dictionary: that of insertion, except that a new key takes the place of the one most
 * recently removed. Its entries do not change once read.
 */
@OriginalName("System.Collections.Generic.Dictionary`2")
public class Dictionary<K, V> extends AbstractMap<K, V> {
    private final EqualityComparer<? super K> comparer;
    private final Map<Key<K>, Integer> places = new HashMap<>();
    private final List<Map.Entry<K, V>> slots = new ArrayList<>();
    private final Deque<Integer> freed = new ArrayDeque<>();
    int additions;

    public Dictionary() {
        this((EqualityComparer<K>) null);
    }

    public Dictionary(EqualityComparer<? super K> comparer) {
        this.comparer = comparer == null ? EqualityComparer.natural() : comparer;
    }

    public Dictionary(Iterable<? extends Map.Entry<K, V>> entries, EqualityComparer<? super K> comparer) {
        this(comparer);
        entries.forEach(entry -> Maps.add(this, entry.getKey(), entry.getValue()));
    }

    private record Key<K>(K value, EqualityComparer<? super K> comparer) {
        @Override
        @SuppressWarnings("unchecked")
        public boolean equals(Object other) {
            K theirs = ((Key<K>) other).value;
            return value == null || theirs == null ? value == theirs : comparer.equals(theirs, value);
        }

        @Override
        public int hashCode() {
            return value == null ? 0 : comparer.hashCode(value);
        }
    }

    /** A dictionary that takes null as a key, as sets and groupings do. */
    static <K, V> Dictionary<K, V> allowingNull(EqualityComparer<? super K> comparer) {
        return new Dictionary<>(comparer) {
            @Override
            void checkKey(Object key) {}
        };
    }

    void checkKey(Object key) {
        ArgumentNullException.throwIfNull(key, "key");
    }

    @SuppressWarnings("unchecked")
    private Key<K> keyOf(Object key) {
        checkKey(key);
        return new Key<>((K) key, comparer);
    }

    @SuppressWarnings("unchecked")
    public EqualityComparer<K> getComparer() {
        return (EqualityComparer<K>) comparer;
    }

    @Override
    public int size() {
        return places.size();
    }

    @Override
    public boolean containsKey(Object key) {
        return places.containsKey(keyOf(key));
    }

    @Override
    public V get(Object key) {
        Integer place = places.get(keyOf(key));
        return place == null ? null : slots.get(place).getValue();
    }

    @Override
    public V put(K key, V value) {
        int place = places.computeIfAbsent(keyOf(key), absent -> takeSlot());
        Map.Entry<K, V> old = slots.get(place);
        slots.set(place, Maps.entry(old == null ? key : old.getKey(), value));
        return old == null ? null : old.getValue();
    }

    private int takeSlot() {
        additions++;
        return freed.isEmpty() ? Lists.append(slots, null) : freed.pop();
    }

    @Override
    public V remove(Object key) {
        Integer place = places.remove(keyOf(key));
        if (place == null) {
            return null;
        }
        freed.push(place);
        return slots.set(place, null).getValue();
    }

    @Override
    public void clear() {
        places.clear();
        slots.clear();
        freed.clear();
    }

    /** Removing or replacing while reading is allowed; adding is not. */
    Iterator<Map.Entry<K, V>> readEntries() {
        int[] next = {0};
        Cursor<Map.Entry<K, V>> entries = new Cursor<>(cursor -> {
            while (next[0] < slots.size() && slots.get(next[0]) == null) {
                next[0]++;
            }
            return next[0] < slots.size() && cursor.give(slots.get(next[0]++));
        }, () -> {});
        return Cursor.guarded(entries, () -> additions);
    }

    @Override
    public Set<Map.Entry<K, V>> entrySet() {
        return Maps.entryView(this, this::readEntries);
    }

    @Override
    public boolean equals(Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return System.identityHashCode(this);
    }

    /** Takes over the gaps that removals left too, as the copy of a HashSet does. */
    void copyPlaces(Dictionary<K, V> other) {
        places.putAll(other.places);
        slots.addAll(other.slots);
        freed.addAll(other.freed);
    }

    boolean isMostlyFull() {
        return slots.size() <= 2 * (size() + 1);
    }
}
