package bridge.support;

/** What .NET's StringBuilder does and Java's does not. */
public final class StringBuilders {
    private StringBuilders() {}

    public static StringBuilder clear(StringBuilder text) {
        text.setLength(0);
        return text;
    }

    public static StringBuilder remove(StringBuilder text, int start, int length) {
        check(text, start, length);
        return text.delete(start, start + length);
    }

    public static String toString(StringBuilder text, int start, int length) {
        check(text, start, length);
        return text.substring(start, start + length);
    }

    public static StringBuilder insert(StringBuilder text, int at, String value) {
        if (at < 0 || at > text.length()) {
            throw Strings.beyondEnd("index");
        }
        return text.insert(at, value);
    }

    public static StringBuilder replace(StringBuilder text, String old, String replacement) {
        return text.replace(0, text.length(), Strings.replace(text.toString(), old, replacement));
    }

    public static StringBuilder replace(StringBuilder text, char old, char replacement) {
        return text.replace(0, text.length(), text.toString().replace(old, replacement));
    }

    private static void check(StringBuilder text, int start, int length) {
        ArgumentOutOfRangeException.throwIfNegative(length, "length");
        ArgumentOutOfRangeException.throwIfNegative(start, "startIndex");
        if (length > text.length() - start) {
            throw new ArgumentOutOfRangeException(
                    "length", "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
        }
    }

    public static void setLength(StringBuilder text, int length) {
        ArgumentOutOfRangeException.throwIfNegative(length, "value");
        text.setLength(length);
    }

    public static void setChar(StringBuilder text, int index, char c) {
        if (index < 0 || index >= text.length()) {
            throw Lists.badIndex("index");
        }
        text.setCharAt(index, c);
    }

    /** Only within a part of the text. */
    public static StringBuilder replace(StringBuilder text, String old, String replacement, int start, int count) {
        return text.replace(start, start + count, Strings.replace(toString(text, start, count), old, replacement));
    }
}
