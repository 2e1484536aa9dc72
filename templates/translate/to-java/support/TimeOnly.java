package bridge.support;

/** A time of day, in ticks since midnight. */
public record TimeOnly(long ticks) implements Comparable<TimeOnly>, Formattable {
    public static final TimeOnly MIN_VALUE = new TimeOnly(0);

    public TimeOnly {
        if (ticks < 0 || ticks >= TimeSpan.DAY) {
            throw new ArgumentOutOfRangeException("ticks", "Ticks must be between 0 and and TimeOnly.MaxValue.Ticks.");
        }
    }

    public static TimeOnly of(DateTime time) {
        return new TimeOnly(time.getTimeOfDay().ticks());
    }

    public TimeSpan toTimeSpan() {
        return new TimeSpan(ticks);
    }

    /** Wraps around midnight. */
    public TimeOnly plus(TimeSpan span) {
        return new TimeOnly(Math.floorMod(ticks + span.ticks() % TimeSpan.DAY, TimeSpan.DAY));
    }

    /** The time until this one, going forward from the other. */
    public TimeSpan minus(TimeOnly other) {
        return new TimeSpan(Math.floorMod(ticks - other.ticks, TimeSpan.DAY));
    }

    /** The start counts and the end does not. */
    public boolean isBetween(TimeOnly start, TimeOnly end) {
        return minus(start).ticks() < end.minus(start).ticks();
    }

    @Override
    public int compareTo(TimeOnly other) {
        return Long.compare(ticks, other.ticks);
    }

    @Override
    public String toString() {
        return toString(null, null);
    }

    @Override
    public String toString(String format, CultureInfo culture) {
        String pattern = format == null || format.isEmpty() ? "t" : format;
        if (pattern.matches("[oOrR]")) {
            return toString(pattern.equalsIgnoreCase("o") ? "HH:mm:ss.fffffff" : "HH:mm:ss", CultureInfo.INVARIANT);
        }
        if (pattern.matches("[^tT]") || pattern.replaceAll("'[^']*'|\"[^\"]*\"|\\\\.", "").matches(".*[/dMyzK].*")) {
            throw DatePattern.invalid();
        }
        return new DateTime(ticks, DateTimeKind.UNSPECIFIED).toString(pattern, culture);
    }

    public static TimeOnly parse(String text, CultureInfo culture) {
        ArgumentNullException.throwIfNull(text, "s");
        return of(Parsing.part(text, "TimeOnly", !text.matches(".*\\d[-/]\\d.*"), () -> DateTime.parse(text, DateTimeStyles.NONE, culture)));
    }

    public static TimeOnly parseExact(String text, CultureInfo culture, String... formats) {
        return of(Parsing.part(text, "TimeOnly", true, () -> DateTime.parseExact(text, culture, DateTimeStyles.NONE, formats)));
    }
}
