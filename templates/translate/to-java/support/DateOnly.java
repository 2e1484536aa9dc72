package bridge.support;

/** A day, kept as the midnight that starts it. */
public record DateOnly(DateTime start) implements Comparable<DateOnly>, Formattable {
    public int dayNumber() {
        return (int) (start.ticks() / TimeSpan.DAY);
    }

    @Override
    public int compareTo(DateOnly other) {
        return start.compareTo(other.start);
    }

    @Override
    public String toString() {
        return toString(null, null);
    }

    @Override
    public String toString(String format, CultureInfo culture) {
        String pattern = format == null || format.isEmpty() ? "d" : format;
        if (pattern.matches("[oOrR]")) {
            return start.toString(pattern.equalsIgnoreCase("o") ? "yyyy-MM-dd" : "ddd, dd MMM yyyy", CultureInfo.INVARIANT);
        }
        if (pattern.matches("[^dDmMyY]") || pattern.length() > 1 && pattern.replaceAll("'[^']*'|\"[^\"]*\"|\\\\.", "").matches(".*[:tfFhHmszK].*")) {
            throw new FormatException("Input string was not in a correct format.");
        }
        return start.toString(pattern, culture);
    }

    public static DateOnly parse(String text, CultureInfo culture) {
        ArgumentNullException.throwIfNull(text, "s");
        return new DateOnly(Parsing.part(text, "DateOnly", !text.contains(":"), () -> DateTime.parse(text, DateTimeStyles.NONE, culture)));
    }

    public static DateOnly parseExact(String text, CultureInfo culture, String... formats) {
        return new DateOnly(Parsing.part(text, "DateOnly", true, () -> DateTime.parseExact(text, culture, DateTimeStyles.NONE, formats)));
    }
}
