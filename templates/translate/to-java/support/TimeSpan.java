package bridge.support;

import java.time.Duration;
import java.util.function.LongBinaryOperator;

/** A length of time in ticks of 100 nanoseconds. */
public record TimeSpan(long ticks) implements Comparable<TimeSpan>, Formattable {
    public static final long MILLISECOND = 10_000;
    public static final long SECOND = 1000 * MILLISECOND;
    public static final long MINUTE = 60 * SECOND;
    public static final long HOUR = 60 * MINUTE;
    public static final long DAY = 24 * HOUR;

    public static final TimeSpan ZERO = new TimeSpan(0);
    public static final TimeSpan MIN_VALUE = new TimeSpan(Long.MIN_VALUE);
    public static final TimeSpan MAX_VALUE = new TimeSpan(Long.MAX_VALUE);

    public static TimeSpan of(int hours, int minutes, int seconds) {
        return of(0, hours, minutes, seconds, 0);
    }

    public static TimeSpan of(int days, int hours, int minutes, int seconds, int milliseconds) {
        long total = (((days * 24L + hours) * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
        if (Math.abs(total) > Long.MAX_VALUE / MILLISECOND) {
            throw new ArgumentOutOfRangeException(null, tooLong().getMessage());
        }
        return new TimeSpan(total * MILLISECOND);
    }

    public static TimeSpan ofDays(double days) {
        return ofUnits(days, DAY);
    }

    public static TimeSpan ofHours(double hours) {
        return ofUnits(hours, HOUR);
    }

    public static TimeSpan ofMinutes(double minutes) {
        return ofUnits(minutes, MINUTE);
    }

    public static TimeSpan ofSeconds(double seconds) {
        return ofUnits(seconds, SECOND);
    }

    public static TimeSpan ofMilliseconds(double milliseconds) {
        return ofUnits(milliseconds, MILLISECOND);
    }

    private static TimeSpan ofUnits(double count, long unit) {
        if (Double.isNaN(count)) {
            throw new ArgumentException("TimeSpan does not accept floating point Not-a-Number values.");
        }
        if (Math.abs(count * unit) > Long.MAX_VALUE) {
            throw tooLong();
        }
        return new TimeSpan((long) (count * unit));
    }

    static OverflowException tooLong() {
        return new OverflowException("TimeSpan overflowed because the duration is too long.");
    }

    public static TimeSpan parse(String text) {
        return TimeSpanText.readSpan(text);
    }

    public int getDays() {
        return (int) (ticks / DAY);
    }

    public int getHours() {
        return (int) (ticks / HOUR % 24);
    }

    public int getMinutes() {
        return (int) (ticks / MINUTE % 60);
    }

    public int getSeconds() {
        return (int) (ticks / SECOND % 60);
    }

    public int getMilliseconds() {
        return (int) (ticks / MILLISECOND % 1000);
    }

    public double getTotalDays() {
        return (double) ticks / DAY;
    }

    public double getTotalHours() {
        return (double) ticks / HOUR;
    }

    public double getTotalMinutes() {
        return (double) ticks / MINUTE;
    }

    public double getTotalSeconds() {
        return (double) ticks / SECOND;
    }

    public double getTotalMilliseconds() {
        return (double) ticks / MILLISECOND;
    }

    public TimeSpan plus(TimeSpan other) {
        return exactly(Math::addExact, other);
    }

    public TimeSpan minus(TimeSpan other) {
        return exactly(Math::subtractExact, other);
    }

    private TimeSpan exactly(LongBinaryOperator operator, TimeSpan other) {
        try {
            return new TimeSpan(operator.applyAsLong(ticks, other.ticks));
        } catch (ArithmeticException e) {
            throw tooLong();
        }
    }

    public TimeSpan times(double factor) {
        return ofUnits(Math.rint(ticks * factor), 1);
    }

    public TimeSpan dividedBy(double divisor) {
        return ofUnits(Math.rint(ticks / divisor), 1);
    }

    public double dividedBy(TimeSpan divisor) {
        return (double) ticks / divisor.ticks;
    }

    public TimeSpan negated() {
        return ZERO.minus(this);
    }

    public TimeSpan abs() {
        return ticks < 0 ? negated() : this;
    }

    public Duration toDuration() {
        return Duration.ofSeconds(ticks / SECOND, ticks % SECOND * 100);
    }

    @Override
    public int compareTo(TimeSpan other) {
        return Long.compare(ticks, other.ticks);
    }

    @Override
    public String toString() {
        return toString(null, null);
    }

    @Override
    public String toString(String format, CultureInfo culture) {
        return TimeSpanText.writeSpan(this, format, CultureInfo.orCurrent(culture));
    }

    public static TimeSpan ofParts(int days, int hours, long minutes, long seconds, long milliseconds, long microseconds) {
        return of(days, hours, 0, 0, 0).plus(new TimeSpan(minutes * MINUTE + seconds * SECOND + milliseconds * MILLISECOND + microseconds * 10));
    }

    public static TimeSpan parseExact(String text, String... formats) {
        RuntimeException failure = DatePattern.invalid();
        for (String format : formats) {
            try {
                return TimeSpanText.readExactSpan(text, format);
            } catch (FormatException | OverflowException e) {
                failure = e;
            }
        }
        throw failure;
    }
}
