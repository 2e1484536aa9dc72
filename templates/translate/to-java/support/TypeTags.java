package bridge.support;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The type arguments of objects, which Java erases. They are recorded where an object's static type is lost. */
public final class TypeTags {
    private static final Map<Key, Tags> TAGS = new HashMap<>();
    private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

    private TypeTags() {}

    private static final class Tags {
        final Map<String, TypeToken<?>> byName = new HashMap<>();
        boolean areAll;
    }

    private static final class Key extends WeakReference<Object> {
        private final int hash;

        Key(Object value) {
            super(value, COLLECTED);
            hash = System.identityHashCode(value);
        }

        @Override
        public boolean equals(Object other) {
            return this == other || other instanceof Key key && get() != null && get() == key.get();
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    /** Of the generic types that the program tests for, the value is these and no others. */
    public static <T> T only(T value, TypeToken<?>... types) {
        remember(value, true, types);
        return value;
    }

    /** The value is these types, and perhaps more. */
    public static <T> T also(T value, TypeToken<?>... types) {
        remember(value, false, types);
        return value;
    }

    private static synchronized void remember(Object value, boolean areAll, TypeToken<?>[] types) {
        for (Object gone; (gone = COLLECTED.poll()) != null; ) {
            TAGS.remove(gone);
        }
        if (value != null) {
            Tags tags = TAGS.computeIfAbsent(new Key(ArrayViews.unwrapped(value)), absent -> new Tags());
            tags.areAll |= areAll;
            Arrays.stream(types).forEach(type -> tags.byName.putIfAbsent(type.fullName(), type));
        }
    }

    public static boolean is(Object value, TypeToken<?> type) {
        Boolean answer = answer(ArrayViews.unwrapped(value), type);
        if (answer == null) {
            throw new Untranslated("whether an object is a " + type + ", as its type arguments are not known");
        }
        return answer;
    }

    /** Null if it is not known. */
    static synchronized Boolean answer(Object value, TypeToken<?> type) {
        if (value instanceof String) {
            return type.javaClass() == Iterable.class && type.arguments().get(0).equals(TypeToken.CHAR);
        }
        boolean isViewed = ArrayViews.isSequence(value) && !(value instanceof Iterable);
        if (!type.javaClass().isInstance(value) && !(isViewed && type.javaClass().isAssignableFrom(List.class))) {
            return false;
        }
        Tags tags = TAGS.get(new Key(value));
        TypeToken<?> known = tags == null ? null : tags.byName.get(type.fullName());
        if (known == null) {
            return tags != null && tags.areAll ? Boolean.FALSE : null;
        }
        return known.arguments().equals(type.arguments()) ? Boolean.TRUE : varies(known, type);
    }

    private static Boolean varies(TypeToken<?> known, TypeToken<?> wanted) {
        TypeToken<?> own = known.arguments().get(0);
        TypeToken<?> asked = wanted.arguments().get(0);
        boolean widens = !own.isValueType() && asked.isAssignableFrom(own);
        if (wanted.name().matches("I(Enumerable|ReadOnlyList|ReadOnlyCollection)`1")) {
            return widens && !asked.arguments().isEmpty() ? null : (Boolean) widens;
        }
        boolean areRelated = widens || !asked.isValueType() && own.isAssignableFrom(asked);
        boolean mayVary = wanted.javaClass().isInterface() && !Iterable.class.isAssignableFrom(wanted.javaClass())
                && wanted.javaClass() != Map.class;
        return mayVary && areRelated ? null : Boolean.FALSE;
    }
}
