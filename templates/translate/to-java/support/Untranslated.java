package bridge.support;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Thrown by code that has no translation yet. It is an Error, so that no ordinary catch hides it. */
public final class Untranslated extends Error {
    private static final Map<String, Untranslated> UNSET_FIELDS = new ConcurrentHashMap<>();

    public Untranslated(String reason) {
        super("Not translated: " + reason);
    }

    public static <T> T value(String reason) {
        throw new Untranslated(reason);
    }

    /** A field's first value. If that meets a gap, only the field's readers fail, and not its whole class. */
    public static <T> T attempt(String field, Supplier<T> value) {
        return attempt(field, value, null);
    }

    public static <T> T attempt(String field, Supplier<T> value, T zero) {
        try {
            return value.get();
        } catch (Untranslated gap) {
            UNSET_FIELDS.put(field, gap);
            return zero;
        }
    }

    /** Throws what {@link #attempt} caught, unless the field has been assigned since. */
    public static <T> T checked(String field, T value) {
        boolean isZero = value == null || value.equals(false) || value.equals('\0')
                || value instanceof Number number && number.doubleValue() == 0;
        if (isZero && UNSET_FIELDS.containsKey(field)) {
            throw UNSET_FIELDS.get(field);
        }
        return value;
    }
}
