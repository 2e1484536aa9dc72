package bridge.support;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** System.Enum, for Java enums and open ones alike. */
public final class Enums {
    private Enums() {}

    private static OpenEnum.Members<?> openMembers(Class<?> type) {
        try {
            Class.forName(type.getName(), true, type.getClassLoader());
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
        OpenEnum.Members<?> members = OpenEnum.Members.BY_CLASS.get(type);
        if (members == null) {
            throw new ArgumentException("Type provided must be an Enum.", "enumType");
        }
        return members;
    }

    /** In the order of their numbers, without regard to sign. */
    private static List<Map.Entry<String, Long>> namedNumbers(TypeToken<?> type) {
        Map<String, Long> numbers = new LinkedHashMap<>();
        if (type.javaClass().isEnum()) {
            for (Object constant : type.javaClass().getEnumConstants()) {
                numbers.put(constant.toString(), ((EnumValue) constant).bits());
            }
        } else {
            numbers.putAll(openMembers(type.javaClass()).numbers);
        }
        List<Map.Entry<String, Long>> sorted = new ArrayList<>(numbers.entrySet());
        sorted.sort((first, second) -> Long.compareUnsigned(first.getValue(), second.getValue()));
        return sorted;
    }

    public static <E> E ofBits(TypeToken<E> type, long bits) {
        if (!type.javaClass().isEnum()) {
            return type.cast(openMembers(type.javaClass()).of(bits));
        }
        for (Object constant : type.javaClass().getEnumConstants()) {
            if (((EnumValue) constant).bits() == bits) {
                return type.cast(constant);
            }
        }
        throw new Untranslated(type.name() + " became a Java enum, which has no value for " + bits);
    }

    /** C# unboxes an enum and its number as each other. */
    public static long bitsOf(Object value) {
        return value instanceof EnumValue member ? member.bits() : ((Number) value).longValue();
    }

    @SuppressWarnings("unchecked")
    public static <E> E[] valuesOf(TypeToken<E> type) {
        return namedNumbers(type).stream()
                .map(member -> ofBits(type, member.getValue()))
                .toArray(length -> (E[]) Array.newInstance(type.javaClass(), length));
    }

    public static String[] namesOf(TypeToken<?> type) {
        return namedNumbers(type).stream().map(Map.Entry::getKey).toArray(String[]::new);
    }

    public static String nameOf(TypeToken<?> type, Object value) {
        long bits = bitsOf(value);
        return namedNumbers(type).stream()
                .filter(member -> member.getValue() == bits)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(null);
    }

    public static boolean isDefined(TypeToken<?> type, Object value) {
        return value instanceof String name ? List.of(namesOf(type)).contains(name) : nameOf(type, value) != null;
    }

    private static Long bitsOfText(TypeToken<?> type, String text, boolean ignoreCase) {
        if (text.strip().matches("[-+]?[0-9]{1,18}")) {
            return Long.valueOf(text.strip());
        }
        long bits = 0;
        for (String part : text.split(",", -1)) {
            String name = part.strip();
            var named = namedNumbers(type).stream()
                    .filter(member -> ignoreCase ? member.getKey().equalsIgnoreCase(name) : member.getKey().equals(name))
                    .findFirst();
            if (named.isEmpty()) {
                return null;
            }
            bits |= named.get().getValue();
        }
        return bits;
    }

    public static <E> E parse(TypeToken<E> type, String text, boolean ignoreCase) {
        if (text == null) {
            throw new ArgumentNullException("value");
        }
        if (text.isBlank()) {
            throw new ArgumentException("Must specify valid information for parsing in the string.", "value");
        }
        Long bits = bitsOfText(type, text, ignoreCase);
        if (bits == null) {
            throw new ArgumentException("Requested value '" + text + "' was not found.");
        }
        return ofBits(type, bits);
    }

    public static <E> boolean tryParse(TypeToken<E> type, String text, boolean ignoreCase, Ref<E> result) {
        Long bits = text == null ? null : bitsOfText(type, text, ignoreCase);
        result.set(ofBits(type, bits == null ? 0 : bits));
        return bits != null;
    }

    /** Whether a box can be taken for this enum, as its number has the same size. */
    static boolean hasNumbersLike(TypeToken<?> type, Object value) {
        try {
            boolean isLong = type.javaClass().getMethod("value").getReturnType() == long.class;
            return value instanceof EnumValue || value instanceof Unsigned
                    || (isLong ? value instanceof Long : value instanceof Integer || value instanceof Short || value instanceof Byte);
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public static boolean tryParseObject(TypeToken<?> type, String text, boolean ignoreCase, Ref<Object> result) {
        Long bits = text == null ? null : bitsOfText(type, text, ignoreCase);
        result.set(bits == null ? null : ofBits(type, bits));
        return bits != null;
    }
}
