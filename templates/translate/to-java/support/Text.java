package bridge.support;

import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Values as .NET prints them. */
public final class Text {
    private Text() {}

    public static String of(boolean value) {
        return value ? "True" : "False";
    }

    public static String of(double value) {
        return format(value, null);
    }

    public static String of(float value) {
        return format(value, null);
    }

    /** Null is the empty text. */
    public static String of(Object value) {
        if (value instanceof String text) {
            return text;
        }
        boolean hasTwoTexts = value instanceof Formattable && value.getClass().getPackage() != Text.class.getPackage();
        return hasTwoTexts ? plain(value) : format(value, null);
    }

    public static String format(Object value, String format) {
        return format(value, format, null);
    }

    /** A null format is the general one, and a null culture the current one. */
    public static String format(Object value, String format, CultureInfo culture) {
        if (value == null) {
            return "";
        }
        if (value instanceof Boolean flag) {
            return of(flag.booleanValue());
        }
        if (value instanceof Formattable formattable) {
            return formattable.toString(format, culture);
        }
        if (value instanceof Number number) {
            return NumberFormats.format(number, format, CultureInfo.orCurrent(culture));
        }
        if (value instanceof EnumValue member && format != null && format.matches("[dDxX]")) {
            return format.equalsIgnoreCase("D") ? Long.toString(member.bits())
                    : format(member.bits(), "X16").substring(16 - member.hexDigits());
        }
        if (value instanceof EnumValue && "F".equalsIgnoreCase(format) && value.toString().matches("-?\\d+")) {
            throw new Untranslated("the format F for a number that its enum has no name for");
        }
        if (value instanceof Map.Entry<?, ?> pair) {
            return "[" + of(pair.getKey()) + ", " + of(pair.getValue()) + "]";
        }
        if (value instanceof Throwable thrown) {
            return Exceptions.describe(thrown);
        }
        return plain(value);
    }

    private static String plain(Object value) {
        String text = value.toString();
        return isIdentity(text, value) || listsItems(value) ? TypeToken.ofValue(value).toString() : Objects.requireNonNullElse(text, "");
    }

    /** Whether this is the text that Object gives, where .NET gives the type's name. */
    private static boolean isIdentity(String text, Object value) {
        return text != null && text.startsWith(value.getClass().getName() + "@");
    }

    /** Whether its text is the list of items that Java's own collections give. */
    private static boolean listsItems(Object value) {
        try {
            return (value instanceof Iterable || value instanceof Map)
                    && value.getClass().getMethod("toString").getDeclaringClass().getPackageName().startsWith("java.util");
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** The text of an object that has none of its own. */
    public static String typeName(Object value, String name) {
        return value == null ? "" : name;
    }

    /** A negative width aligns to the left. */
    public static String align(String text, int width) {
        String padding = " ".repeat(Math.max(0, Math.abs(width) - text.length()));
        return width < 0 ? text + padding : padding + text;
    }

    /** The text of a record whose class, or a base of it, prints members in its own way. */
    public static String ofRecord(String name, Predicate<StringBuilder> printMembers, String... laterMembers) {
        StringBuilder text = new StringBuilder(name + " { ");
        boolean hasMembers = printMembers.test(text);
        for (String member : laterMembers) {
            text.append(hasMembers ? ", " : "").append(member);
            hasMembers = true;
        }
        return text + (hasMembers ? " }" : "}");
    }

    /** The text of a collection whose type arguments the caller knows. */
    public static String withArguments(Object value, String... arguments) {
        if (ArrayViews.unwrapped(value) != value) {
            return arguments[0] + "[]";
        }
        boolean isPlain = value != null && value.getClass().isAnnotationPresent(OriginalName.class)
                && value.getClass().getPackage() == Text.class.getPackage();
        String name = isPlain ? TypeToken.ofValue(value).fullName() : "";
        return name.endsWith("`" + arguments.length) ? name + "[" + String.join(",", arguments) + "]" : of(value);
    }
}
