package bridge.support;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.util.ClassUtils;

/** Values that are one text in a URL or a form, and one token in JSON. */
final class Scalars {
    private static final Pattern SCRIPT_DATE = Pattern.compile("/Date\\((-?\\d+)([-+]\\d{4})?\\)/");
    private static final Map<Class<?>, Object> ZEROS = Map.of(
            Decimal.class, Decimal.ZERO, DateTime.class, DateTime.MIN_VALUE, DateTimeOffset.class, DateTimeOffset.MIN_VALUE,
            TimeSpan.class, TimeSpan.ZERO, Guid.class, Guid.EMPTY);

    private Scalars() {}

    static boolean isScalar(Class<?> type) {
        return ClassUtils.isPrimitiveOrWrapper(type) || type == String.class || type == Uri.class || ZEROS.containsKey(type) || isEnum(type);
    }

    private static boolean isEnum(Class<?> type) {
        return EnumValue.class.isAssignableFrom(type);
    }

    /** Null for a type that is no value type in .NET. */
    static Object zero(Class<?> type) {
        return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0) : isEnum(type) ? Enums.ofBits(TypeToken.of(type), 0) : ZEROS.get(type);
    }

    /** The token is a text, a flag, a Long or a BigDecimal. Throws if it does not fit. */
    static Object read(Object token, Class<?> wanted, CultureInfo culture) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(wanted);
        Object value = token instanceof BigDecimal exact && type != Double.class && type != Float.class ? Decimal.of(exact) : token;
        if (type == String.class) {
            return Text.format(value, null, CultureInfo.INVARIANT);
        }
        if (isEnum(type)) {
            return member(TypeToken.of(type), Text.of(value));
        }
        if (type == DateTime.class) {
            return date((String) value, culture);
        }
        return switch (type.getSimpleName()) {
            case "Integer" -> Convert.toInt(value);
            case "Long" -> Convert.toLong(value);
            case "Short" -> Convert.toShort(value);
            case "Byte" -> (byte) Convert.toUnsignedByte(value);
            case "Double" -> value instanceof Number number ? number.doubleValue() : Convert.toDouble(value, culture);
            case "Float" -> value instanceof Number number ? number.floatValue() : Convert.toFloat(value, culture);
            case "Decimal" -> Convert.toDecimal(value, culture);
            case "Boolean" -> Convert.toBoolean(value);
            case "Character" -> Convert.toChar(value);
            case "Guid" -> Guid.parse((String) value);
            case "TimeSpan" -> TimeSpan.parse((String) value);
            case "DateTimeOffset" -> DateTimeOffset.parse((String) value, DateTimeStyles.NONE, culture);
            default -> Uri.anyKind((String) value);
        };
    }

    /** A Java enum has no value for a number without a name, so such a number is refused as bad input. */
    private static Object member(TypeToken<?> type, String text) {
        try {
            return Enums.parse(type, text, true);
        } catch (Untranslated unnamed) {
            throw new FormatException(text + " is not a valid value for " + type.name() + ".");
        }
    }

    private static DateTime date(String text, CultureInfo culture) {
        Matcher script = SCRIPT_DATE.matcher(text);
        if (!script.matches()) {
            return DateTime.parse(text, DateTimeStyles.NONE, culture);
        }
        DateTime time = DateTime.UNIX_EPOCH.plusMilliseconds(Long.parseLong(script.group(1)));
        return script.group(2) == null ? time : time.toLocalTime();
    }
}
