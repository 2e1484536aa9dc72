package bridge.support;

import java.util.HashMap;
import java.util.Map;

/** What follows the flow of control into tasks and async methods, such as the current user. */
public final class Ambient {
    private static final ThreadLocal<Map<Class<?>, Object>> VALUES = ThreadLocal.withInitial(Map::of);

    private Ambient() {}

    public static <T> T get(Class<T> kind) {
        return kind.cast(VALUES.get().get(kind));
    }

    public static <T> void set(Class<T> kind, T value) {
        Map<Class<?>, Object> changed = new HashMap<>(VALUES.get());
        changed.put(kind, value);
        VALUES.set(changed);
    }

    public static void clear() {
        VALUES.remove();
    }

    /** The same work for another thread, which sees this thread's values until it ends. */
    static Runnable carriedInto(Runnable work) {
        Map<Class<?>, Object> values = VALUES.get();
        return () -> {
            VALUES.set(values);
            try {
                work.run();
            } finally {
                VALUES.remove();
            }
        };
    }
}
