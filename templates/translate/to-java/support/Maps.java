package bridge.support;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** The methods of .NET's dictionaries, which fail where Java's return null. */
public final class Maps {
    private Maps() {}

    /** Unlike Map.entry, takes nulls. */
    public static <K, V> Map.Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(key, value);
    }

    public static <K, V> V get(Map<K, V> map, K key) {
        V value = map.get(key);
        if (value == null && !map.containsKey(key)) {
            throw new KeyNotFoundException("The given key '" + Text.of(key) + "' was not present in the dictionary.");
        }
        return value;
    }

    public static <K, V> void add(Map<K, V> map, K key, V value) {
        if (map instanceof ReadOnlyDictionary) {
            map.put(key, value);
        }
        if (tryAdd(map, key, value)) {
            return;
        }
        if (map instanceof Hashtable || map instanceof SortedList<K, V> list && list.isPlain) {
            String old = Text.of(Seq.of(map.keySet()).where(own -> own.equals(key)).firstOr(key));
            throw new ArgumentException(
                    "Item has already been added. Key in dictionary: '" + old + "'  Key being added: '" + Text.of(key) + "'");
        }
        boolean isList = map instanceof SortedList;
        String shown = Text.of(map instanceof SortedMap && !isList ? entry(key, value) : key);
        throw new ArgumentException("An item with the same key has already been added. Key: " + shown, isList ? "key" : null);
    }

    public static <K, V> boolean tryAdd(Map<K, V> map, K key, V value) {
        boolean absent = !map.containsKey(key);
        if (absent) {
            map.put(key, value);
        }
        return absent;
    }

    public static <K, V> boolean tryGet(Map<K, V> map, K key, Ref<V> value, V otherwise) {
        V found = map.get(key);
        boolean present = found != null || map.containsKey(key);
        value.set(present ? found : otherwise);
        return present;
    }

    public static <K, V> boolean tryRemove(Map<K, V> map, K key, Ref<V> value, V otherwise) {
        return tryGet(map, key, value, otherwise) && remove(map, key);
    }

    public static <K> boolean remove(Map<K, ?> map, K key) {
        boolean present = map.containsKey(key);
        map.remove(key);
        return present;
    }

    static <K, V> Set<Map.Entry<K, V>> entryView(Map<K, V> map, Iterable<Map.Entry<K, V>> entries) {
        return new AbstractSet<>() {
            @Override
            public Iterator<Map.Entry<K, V>> iterator() {
                return entries.iterator();
            }

            @Override
            public int size() {
                return map.size();
            }

            @Override
            public boolean add(Map.Entry<K, V> entry) {
                Maps.add(map, entry.getKey(), entry.getValue());
                return true;
            }

            @Override
            public boolean remove(Object entry) {
                return entry instanceof Map.Entry<?, ?> pair && map.remove(pair.getKey(), pair.getValue());
            }

            @Override
            public void clear() {
                map.clear();
            }
        };
    }

    public static <K, V> void deconstruct(Map.Entry<K, V> entry, Ref<K> key, Ref<V> value) {
        key.set(entry.getKey());
        value.set(entry.getValue());
    }
}
