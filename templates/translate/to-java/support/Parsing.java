package bridge.support;

import java.util.function.Function;
import java.util.function.Supplier;

/** Turns a {@code Parse} into a {@code TryParse}. */
public final class Parsing {
    private Parsing() {}

    public static <S, T> boolean attempt(
            Func3<String, S, CultureInfo, T> parse, String text, S styles, CultureInfo culture, Ref<T> result, T otherwise) {
        return attempt(given -> parse.apply(given, styles, culture), text, result, otherwise);
    }

    public static <T> boolean attempt(Function<String, T> parse, String text, Ref<T> result, T otherwise) {
        try {
            result.set(parse.apply(text));
            return true;
        } catch (FormatException | OverflowException | ArgumentException e) {
            result.set(otherwise);
            return false;
        }
    }

    /** Reads a date or a time alone, and names that type in a failure. */
    static DateTime part(String text, String type, boolean fits, Supplier<DateTime> parse) {
        try {
            DateTime whole = parse.get();
            if (fits) {
                return whole;
            }
        } catch (FormatException failure) {
            throw new FormatException("String '" + text + "' was not recognized as a valid " + type + ".");
        }
        throw new FormatException("String '" + text + "' contains parts which are not specific to the " + type + ".");
    }
}
