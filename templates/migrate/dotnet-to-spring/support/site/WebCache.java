package bridge.support;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Values that expire. Each process has its own, so the old system never sees these. */
@OriginalName("System.Web.Caching.Cache")
public final class WebCache {
    public static final WebCache INSTANCE = new WebCache();

    private record Entry(Object value, DateTime expires, TimeSpan sliding) {}

    private final Map<String, Entry> entries = new ConcurrentHashMap<>();

    public Object get(String key) {
        DateTime now = DateTime.utcNow();
        Entry found = entries.computeIfPresent(key, (same, entry) -> entry.expires().isBefore(now) ? null
                : entry.sliding().ticks() == 0 ? entry : new Entry(entry.value(), now.plus(entry.sliding()), entry.sliding()));
        return found == null ? null : found.value();
    }

    public void insert(String key, Object value, DateTime expires, TimeSpan sliding) {
        ArgumentNullException.throwIfNull(value, "value");
        DateTime now = DateTime.utcNow();
        entries.values().removeIf(entry -> entry.expires().isBefore(now));
        DateTime end = sliding.ticks() != 0 ? now.plus(sliding) : expires.equals(DateTime.MAX_VALUE) ? expires : expires.toUniversalTime();
        entries.put(key, new Entry(value, end, sliding));
    }

    public List<Map.Entry<Object, Object>> entries() {
        return entries.entrySet().stream().map(entry -> Map.<Object, Object>entry(entry.getKey(), entry.getValue().value())).toList();
    }

    public Object remove(String key) {
        Object value = get(key);
        entries.remove(key);
        return value;
    }
}
