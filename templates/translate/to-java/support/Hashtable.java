package bridge.support;

import java.util.Map;

/** A Dictionary that may not change at all while it is read. */
@OriginalName("System.Collections.Hashtable")
public class Hashtable extends Dictionary<Object, Object> {
    public Hashtable() {}

    public Hashtable(Map<?, ?> entries, EqualityComparer<?> comparer) {
        super(Values.<EqualityComparer<Object>>cast(comparer));
        putAll(entries);
    }

    public static Hashtable copyOf(Map<Object, Object> table) {
        return new Hashtable(table, ((Dictionary<?, ?>) table).getComparer());
    }

    @Override
    public Object put(Object key, Object value) {
        additions++;
        return super.put(key, value);
    }

    @Override
    public Object remove(Object key) {
        additions += containsKey(key) ? 1 : 0;
        return super.remove(key);
    }
}
