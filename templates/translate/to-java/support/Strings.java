package bridge.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;

/** What .NET's strings do and Java's do not. */
public final class Strings {
    private Strings() {}

    public static boolean isNullOrEmpty(String text) {
        return text == null || text.isEmpty();
    }

    public static boolean isNullOrWhiteSpace(String text) {
        return text == null || trimStart(text).isEmpty();
    }

    public static String substring(String text, int start) {
        checkStart(text, start);
        return text.substring(start);
    }

    /** Takes a length, where Java takes an end. */
    public static String substring(String text, int start, int length) {
        checkStart(text, start);
        ArgumentOutOfRangeException.throwIfNegative(length, "length");
        if (length > text.length() - start) {
            throw new ArgumentOutOfRangeException("length", "Index and length must refer to a location within the string.");
        }
        return text.substring(start, start + length);
    }

    private static void checkStart(String text, int start) {
        ArgumentOutOfRangeException.throwIfNegative(start, "startIndex");
        if (start > text.length()) {
            throw new ArgumentOutOfRangeException("startIndex", "startIndex cannot be larger than length of string.");
        }
    }

    public static String remove(String text, int start) {
        checkStart(text, start);
        return text.substring(0, start);
    }

    public static String remove(String text, int start, int count) {
        ArgumentOutOfRangeException.throwIfNegative(start, "startIndex");
        ArgumentOutOfRangeException.throwIfNegative(count, "count");
        ArgumentOutOfRangeException.throwIfGreaterThan(count, text.length() - start, "count");
        return text.substring(0, start) + text.substring(start + count);
    }

    static ArgumentOutOfRangeException beyondEnd(String paramName) {
        return new ArgumentOutOfRangeException(
                paramName, "Index was out of range. Must be non-negative and less than or equal to the size of the collection.");
    }

    private static void checkSearch(String text, int start) {
        if (start < 0 || start > text.length()) {
            throw beyondEnd("startIndex");
        }
    }

    public static String insert(String text, int at, String value) {
        ArgumentNullException.throwIfNull(value, "value");
        ArgumentOutOfRangeException.throwIfGreaterThan(Integer.toUnsignedLong(at), (long) text.length(), "startIndex");
        return text.substring(0, at) + value + text.substring(at);
    }

    public static String repeat(char c, int count) {
        ArgumentOutOfRangeException.throwIfNegative(count, "count");
        return String.valueOf(c).repeat(count);
    }

    public static String padLeft(String text, int width, char padding) {
        return padding(text, width, padding) + text;
    }

    public static String padRight(String text, int width, char padding) {
        return text + padding(text, width, padding);
    }

    private static String padding(String text, int width, char padding) {
        ArgumentOutOfRangeException.throwIfNegative(width, "totalWidth");
        return repeat(padding, Math.max(0, width - text.length()));
    }

    /** With no characters named, trims white space. */
    public static String trim(String text, char... unwanted) {
        return trimEnd(trimStart(text, unwanted), unwanted);
    }

    public static String trimStart(String text, char... unwanted) {
        int start = 0;
        while (start < text.length() && isListedOrSpace(text.charAt(start), unwanted)) {
            start++;
        }
        return text.substring(start);
    }

    public static String trimEnd(String text, char... unwanted) {
        int end = text.length();
        while (end > 0 && isListedOrSpace(text.charAt(end - 1), unwanted)) {
            end--;
        }
        return text.substring(0, end);
    }

    private static boolean isListedOrSpace(char c, char[] listed) {
        return listed == null || listed.length == 0 ? Chars.isWhiteSpace(c) : new String(listed).indexOf(c) >= 0;
    }

    /** Maps each character to one, so that the length never changes. */
    public static String toUpper(String text) {
        int[] points = text.codePoints().map(Chars::toUpper).toArray();
        return new String(points, 0, points.length);
    }

    public static String toLower(String text) {
        int[] points = text.codePoints().map(Chars::toLower).toArray();
        return new String(points, 0, points.length);
    }

    /** A null replacement removes. */
    public static String replace(String text, String old, String replacement) {
        ArgumentException.throwIfNullOrEmpty(old, "oldValue");
        return text.replace(old, replacement == null ? "" : replacement);
    }

    public static String replace(String text, String old, String replacement, StringComparison comparison) {
        ArgumentException.throwIfNullOrEmpty(old, "oldValue");
        StringBuilder result = new StringBuilder();
        int from = 0;
        for (int at; (at = indexOf(text, old, from, comparison)) >= 0; from = at + old.length()) {
            result.append(text, from, at).append(replacement == null ? "" : replacement);
        }
        return result.append(text, from, text.length()).toString();
    }

    public static int indexOf(String text, char c, int start) {
        checkSearch(text, start);
        return text.indexOf(c, start);
    }

    public static int indexOf(String text, String part, int start) {
        checkSearch(text, start);
        return text.indexOf(part, start);
    }

    public static int indexOf(String text, String part, int start, StringComparison comparison) {
        return indexOf(fold(text, comparison), fold(part, comparison), start);
    }

    public static int indexOf(String text, String part, int start, int count, StringComparison comparison) {
        int at = indexOf(substring(text, start, count), part, 0, comparison);
        return at < 0 ? at : start + at;
    }

    /** The match must end by {@code last}, where Java's must start by it. */
    public static int lastIndexOf(String text, String part, int last, StringComparison comparison) {
        if (last < 0 && !text.isEmpty()) {
            throw Lists.badIndex("startIndex");
        }
        String searched = last == text.length() ? text : remove(text, last + 1);
        return fold(searched, comparison).lastIndexOf(fold(part, comparison));
    }

    public static int lastIndexOf(String text, char c, int last) {
        if (!text.isEmpty() && (last < 0 || last >= text.length())) {
            throw Lists.badIndex("startIndex");
        }
        return text.lastIndexOf(c, last);
    }

    public static int indexOfAny(String text, char[] wanted, int start) {
        checkStart(text, start);
        String set = new String(wanted);
        for (int at = start; at < text.length(); at++) {
            if (set.indexOf(text.charAt(at)) >= 0) {
                return at;
            }
        }
        return -1;
    }

    public static int lastIndexOfAny(String text, char[] wanted) {
        return new String(wanted).chars().map(text::lastIndexOf).max().orElse(-1);
    }

    public static boolean contains(String text, String part, StringComparison comparison) {
        return fold(text, comparison).contains(fold(part, comparison));
    }

    public static boolean startsWith(String text, String part, StringComparison comparison) {
        return fold(text, comparison).startsWith(fold(part, comparison));
    }

    public static boolean endsWith(String text, String part, StringComparison comparison) {
        return fold(text, comparison).endsWith(fold(part, comparison));
    }

    /** Keeps empty parts. With no separator, splits at white space. */
    public static String[] split(String text, char... separators) {
        return split(text, separators, Integer.MAX_VALUE, StringSplitOptions.NONE);
    }

    public static String[] split(String text, char[] separators, StringSplitOptions options) {
        return split(text, separators, Integer.MAX_VALUE, options);
    }

    public static String[] split(String text, char[] separators, int limit, StringSplitOptions options) {
        return split(text, at -> isListedOrSpace(text.charAt(at), separators) ? 1 : 0, limit, options);
    }

    public static String[] split(String text, String separator, StringSplitOptions options) {
        return split(text, new String[] {separator}, Integer.MAX_VALUE, options);
    }

    public static String[] split(String text, String[] separators, StringSplitOptions options) {
        return split(text, separators, Integer.MAX_VALUE, options);
    }

    public static String[] split(String text, String[] separators, int limit, StringSplitOptions options) {
        if (separators == null || separators.length == 0) {
            return split(text, new char[0], limit, options);
        }
        return split(text, at -> {
            for (String separator : separators) {
                if (!isNullOrEmpty(separator) && text.startsWith(separator, at)) {
                    return separator.length();
                }
            }
            return 0;
        }, limit, options);
    }

    private static String[] split(String text, IntUnaryOperator separatorLengthAt, int limit, StringSplitOptions options) {
        ArgumentOutOfRangeException.throwIfNegative(limit, "count");
        boolean keepsEmpty = !options.hasFlag(StringSplitOptions.REMOVE_EMPTY_ENTRIES);
        boolean trims = options.hasFlag(StringSplitOptions.TRIM_ENTRIES);
        List<String> parts = new ArrayList<>();
        for (int start = 0; start <= text.length() && parts.size() < limit; ) {
            int end = limit == 1 ? text.length() : start;
            while (end < text.length() && separatorLengthAt.applyAsInt(end) == 0) {
                end++;
            }
            String part = text.substring(start, end);
            if (keepsEmpty || !(trims ? trim(part) : part).isEmpty()) {
                part = parts.size() == limit - 1 ? text.substring(start) : part;
                parts.add(trims ? trim(part) : part);
            }
            start = end + (end < text.length() ? separatorLengthAt.applyAsInt(end) : 1);
        }
        return parts.toArray(new String[0]);
    }

    /** Writes each value as {@link Text#of} does. */
    public static String join(String separator, Iterable<?> values) {
        ArgumentNullException.throwIfNull(values, "values");
        StringJoiner joined = new StringJoiner(separator == null ? "" : separator);
        for (Object value : values) {
            joined.add(Text.of(value));
        }
        return joined.toString();
    }

    public static String joinAll(String separator, Object... values) {
        ArgumentNullException.throwIfNull(values, "value");
        return join(separator, Arrays.asList(values));
    }

    public static void copyTo(String text, int start, char[] target, int at, int count) {
        substring(text, start, count).getChars(0, count, target, at);
    }

    static boolean ignoresCase(StringComparison comparison) {
        return comparison.value() % 2 == 1;
    }

    private static String fold(String text, StringComparison comparison) {
        return ignoresCase(comparison) ? toUpper(text) : text;
    }

    public static String format(String format, Object... arguments) {
        return CompositeFormat.fillHoles(null, format, arguments);
    }

    public static String format(CultureInfo culture, String format, Object... arguments) {
        return CompositeFormat.fillHoles(culture, format, arguments);
    }

    /** Fails on a null text, as the instance method does. */
    public static boolean equalTo(String text, String other, StringComparison comparison) {
        return StringComparer.of(comparison).equals(Objects.requireNonNull(text), other);
    }

    /** A word in capitals is left as it is. */
    public static String toTitleCase(String text) {
        return Pattern.compile("\\p{L}[\\p{L}\\p{M}\\p{N}']*").matcher(text).replaceAll(word -> {
            String rest = word.group().substring(1);
            return toUpper(word.group().substring(0, 1)) + (word.group().equals(toUpper(word.group())) ? rest : toLower(rest));
        });
    }

    public static boolean contains(String text, String part) {
        return text.contains(searched(text, part));
    }

    public static boolean startsWith(String text, String part) {
        return text.startsWith(searched(text, part));
    }

    public static boolean endsWith(String text, String part) {
        return text.endsWith(searched(text, part));
    }

    public static int indexOf(String text, String part) {
        return text.indexOf(searched(text, part));
    }

    private static String searched(String text, String part) {
        Objects.requireNonNull(text);
        ArgumentNullException.throwIfNull(part, "value");
        return part;
    }
}
