package bridge.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Base64;
import java.util.HexFormat;

/** .NET's conversions between base types. They round to even, check the range, and take null as zero. */
public final class Convert {
    private Convert() {}

    public static int toInt(Object value) {
        return (int) whole(WholeType.INT32, value);
    }

    public static long toLong(Object value) {
        return whole(WholeType.INT64, value);
    }

    public static short toShort(Object value) {
        return (short) whole(WholeType.INT16, value);
    }

    public static byte toSignedByte(Object value) {
        return (byte) whole(WholeType.SBYTE, value);
    }

    public static int toUnsignedByte(Object value) {
        return (int) whole(WholeType.BYTE, value);
    }

    public static int toUnsignedShort(Object value) {
        return (int) whole(WholeType.UINT16, value);
    }

    public static long toUnsignedInt(Object value) {
        return whole(WholeType.UINT32, value);
    }

    public static long toUnsignedLong(Object value) {
        return whole(WholeType.UINT64, value);
    }

    private static long whole(WholeType type, Object value) {
        if (value instanceof String text) {
            return type.read(text, NumberStyles.INTEGER, null);
        }
        Number number = value instanceof Character c ? Integer.valueOf(c) : number(value, type.title());
        if (!Double.isFinite(number.doubleValue())) {
            throw type.overflow();
        }
        BigDecimal exact = number instanceof Decimal amount ? amount.toBigDecimal() : NumberFormats.exact(number);
        return type.narrow(exact.setScale(0, RoundingMode.HALF_EVEN).toBigInteger());
    }

    private static Number number(Object value, String target) {
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        if (value instanceof EnumValue member) {
            return member.bits();
        }
        if (value == null || value instanceof Number) {
            return value == null ? Integer.valueOf(0) : (Number) value;
        }
        throw invalidCast(value, target);
    }

    private static ClassCastException invalidCast(Object value, String target) {
        if (value instanceof DBNull) {
            return new ClassCastException("Object cannot be cast from DBNull to other types.");
        }
        return new ClassCastException("Invalid cast from '" + TypeToken.ofValue(value).name() + "' to '" + target + "'.");
    }

    public static double toDouble(Object value) {
        return toDouble(value, null);
    }

    public static double toDouble(Object value, CultureInfo culture) {
        return value instanceof String text ? Numbers.parseDouble(text, culture) : number(value, "Double").doubleValue();
    }

    public static float toFloat(Object value, CultureInfo culture) {
        return value instanceof String text ? Numbers.parseFloat(text, culture) : number(value, "Single").floatValue();
    }

    public static Decimal toDecimal(Object value) {
        return toDecimal(value, null);
    }

    public static Decimal toDecimal(Object value, CultureInfo culture) {
        if (value instanceof String text) {
            return Numbers.parseDecimal(text, culture);
        }
        Number number = number(value, "Decimal");
        if (number instanceof Decimal amount) {
            return amount;
        }
        if (number instanceof Float real) {
            return Decimal.of(real.floatValue());
        }
        return number instanceof Double real ? Decimal.of(real.doubleValue()) : Decimal.of(number.toString());
    }

    public static boolean toBoolean(Object value) {
        return value instanceof String text ? Numbers.parseBoolean(text) : number(value, "Boolean").doubleValue() != 0;
    }

    public static char toChar(Object value) {
        if (value instanceof Boolean || value instanceof Double || value instanceof Float || value instanceof Decimal) {
            throw invalidCast(value, "Char");
        }
        return value instanceof String text ? Chars.parse(text) : (char) whole(WholeType.CHAR, value);
    }

    public static DateTime toDateTime(Object value, CultureInfo culture) {
        if (value instanceof String text) {
            return DateTime.parse(text, DateTimeStyles.NONE, culture);
        }
        if (value == null || value instanceof DateTime) {
            return value == null ? DateTime.MIN_VALUE : (DateTime) value;
        }
        throw invalidCast(value, "DateTime");
    }

    public static Object changeType(Object value, TypeToken<?> type, CultureInfo culture) {
        if (value == null) {
            if (type.defaultValue() != null || type.underlying() != null) {
                throw new ClassCastException("Null object cannot be converted to a value type.");
            }
            return null;
        }
        return switch (type.fullName()) {
            case "System.Boolean" -> toBoolean(value);
            case "System.Char" -> toChar(value);
            case "System.SByte" -> toSignedByte(value);
            case "System.Byte" -> toUnsignedByte(value);
            case "System.Int16" -> toShort(value);
            case "System.UInt16" -> toUnsignedShort(value);
            case "System.Int32" -> toInt(value);
            case "System.UInt32" -> toUnsignedInt(value);
            case "System.Int64" -> toLong(value);
            case "System.UInt64" -> UInt64.of(toUnsignedLong(value));
            case "System.Single" -> toFloat(value, culture);
            case "System.Double" -> toDouble(value, culture);
            case "System.Decimal" -> toDecimal(value, culture);
            case "System.DateTime" -> toDateTime(value, culture);
            case "System.String" -> Text.format(value, null, culture);
            default -> unchanged(value, type);
        };
    }

    private static Object unchanged(Object value, TypeToken<?> type) {
        if (type.underlying() != null || !type.isInstance(value)) {
            throw new ClassCastException(
                    "Invalid cast from '" + TypeToken.ofValue(value).fullName() + "' to '" + type.fullName() + "'.");
        }
        return value;
    }

    /** Outside base 10, a negative number is written as its low {@code size} bits. */
    public static String toDigits(long value, int radix, int size) {
        checkRadix(radix);
        return radix == 10 ? Long.toString(value) : Long.toUnsignedString(value & -1L >>> Long.SIZE - size, radix);
    }

    public static long fromDigits(String text, int radix, int size, boolean signed) {
        checkRadix(radix);
        WholeType type = WholeType.sized(size, signed);
        if (text == null) {
            return 0;
        }
        if (text.isEmpty()) {
            throw new ArgumentOutOfRangeException("index");
        }
        if (radix != 10 && text.startsWith("-")) {
            throw new ArgumentException("String cannot contain a minus sign if the base is not 10.");
        }
        try {
            String digits = text.replaceAll("\\P{ASCII}", "?");
            BigInteger value = new BigInteger(radix == 16 ? digits.replaceFirst("^0[xX]", "") : digits, radix);
            return radix == 10 ? type.narrow(value) : type.ofBits(value);
        } catch (NumberFormatException e) {
            throw new FormatException(Character.digit(text.charAt(0), radix) < 0
                    ? "Could not find any recognizable digits."
                    : "Additional non-parsable characters are at the end of the string.");
        }
    }

    private static void checkRadix(int radix) {
        if (radix != 2 && radix != 8 && radix != 10 && radix != 16) {
            throw new ArgumentException("Invalid Base.");
        }
    }

    /** Ignores white space and insists on padding. */
    public static byte[] fromBase64(String text) {
        String packed = text.replaceAll("[ \t\r\n]", "");
        if (packed.length() % 4 != 0 || !packed.matches("[A-Za-z0-9+/]*={0,2}")) {
            throw new FormatException("The input is not a valid Base-64 string as it contains a non-base 64 character, "
                    + "more than two padding characters, or an illegal character among the padding characters.");
        }
        return Base64.getDecoder().decode(packed);
    }

    public static byte[] fromHex(String text) {
        try {
            return HexFormat.of().parseHex(text);
        } catch (IllegalArgumentException e) {
            throw new FormatException("The input is not a valid hex string.", e);
        }
    }
}
