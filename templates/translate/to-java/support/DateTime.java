package bridge.support;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;

/** A date and time in ticks of 100 nanoseconds since the year 1. The kind takes no part in comparisons. */
public record DateTime(long ticks, DateTimeKind kind) implements Comparable<DateTime>, Formattable {
    private static final long MAX_TICKS = 3_155_378_975_999_999_999L;
    private static final long DAYS_BEFORE_1970 = 719_162;

    public static final DateTime MIN_VALUE = new DateTime(0, DateTimeKind.UNSPECIFIED);
    public static final DateTime MAX_VALUE = new DateTime(MAX_TICKS, DateTimeKind.UNSPECIFIED);
    public static final DateTime UNIX_EPOCH = new DateTime(DAYS_BEFORE_1970 * TimeSpan.DAY, DateTimeKind.UTC);

    public DateTime {
        if (ticks < 0 || ticks > MAX_TICKS) {
            throw new ArgumentOutOfRangeException("ticks", "Ticks must be between DateTime.MinValue.Ticks and DateTime.MaxValue.Ticks.");
        }
    }

    public static DateTime of(int year, int month, int day) {
        if (year < 1 || year > 9999 || month < 1 || month > 12 || day < 1 || day > daysInMonth(year, month)) {
            throw new ArgumentOutOfRangeException(null, "Year, Month, and Day parameters describe an un-representable DateTime.");
        }
        long days = LocalDate.of(year, month, day).toEpochDay() + DAYS_BEFORE_1970;
        return new DateTime(days * TimeSpan.DAY, DateTimeKind.UNSPECIFIED);
    }

    public static DateTime of(int year, int month, int day, int hour, int minute, int second) {
        return of(year, month, day, hour, minute, second, 0);
    }

    public static DateTime of(int year, int month, int day, int hour, int minute, int second, int millisecond) {
        DateTime date = of(year, month, day);
        if (hour < 0 || hour > 23 || minute < 0 || minute > 59 || second < 0 || second > 59) {
            throw new ArgumentOutOfRangeException(null, "Hour, Minute, and Second parameters describe an un-representable DateTime.");
        }
        if (millisecond < 0 || millisecond > 999) {
            throw new ArgumentOutOfRangeException("millisecond", "Valid values are between 0 and 999, inclusive.");
        }
        return date.plus(TimeSpan.of(0, hour, minute, second, millisecond));
    }

    public static DateTime utcNow() {
        Instant now = Instant.now();
        return UNIX_EPOCH.plusTicks(now.getEpochSecond() * TimeSpan.SECOND + now.getNano() / 100);
    }

    public static DateTime now() {
        return utcNow().toLocalTime();
    }

    public static DateTime today() {
        return now().getDate();
    }

    public static int daysInMonth(int year, int month) {
        if (month < 1 || month > 12) {
            throw new ArgumentOutOfRangeException("month", month, "Month must be between one and twelve.");
        }
        return java.time.Month.of(month).length(isLeapYear(year));
    }

    public static boolean isLeapYear(int year) {
        if (year < 1 || year > 9999) {
            throw new ArgumentOutOfRangeException("year", "Year must be between 1 and 9999.");
        }
        return Year.isLeap(year);
    }

    public static DateTime parse(String text, DateTimeStyles styles, CultureInfo culture) {
        return DateScanner.scanDate(text, culture).toDateTime(styles);
    }

    public static DateTime parseExact(String text, CultureInfo culture, DateTimeStyles styles, String... formats) {
        return ExactDateScanner.scanExactDate(text, formats, culture, styles).toDateTime(styles);
    }

    public LocalDateTime toLocalDateTime() {
        return toLocalDate().atTime(LocalTime.ofNanoOfDay(ticks % TimeSpan.DAY * 100));
    }

    private LocalDate toLocalDate() {
        return LocalDate.ofEpochDay(ticks / TimeSpan.DAY - DAYS_BEFORE_1970);
    }

    public int getYear() {
        return toLocalDate().getYear();
    }

    public int getMonth() {
        return toLocalDate().getMonthValue();
    }

    public int getDay() {
        return toLocalDate().getDayOfMonth();
    }

    public int getDayOfYear() {
        return toLocalDate().getDayOfYear();
    }

    public DayOfWeek getDayOfWeek() {
        return DayOfWeek.of(toLocalDate().getDayOfWeek().getValue() % 7);
    }

    public int getHour() {
        return getTimeOfDay().getHours();
    }

    public int getMinute() {
        return getTimeOfDay().getMinutes();
    }

    public int getSecond() {
        return getTimeOfDay().getSeconds();
    }

    public int getMillisecond() {
        return getTimeOfDay().getMilliseconds();
    }

    public TimeSpan getTimeOfDay() {
        return new TimeSpan(ticks % TimeSpan.DAY);
    }

    public DateTime getDate() {
        return minus(getTimeOfDay());
    }

    public DateTime withKind(DateTimeKind newKind) {
        return new DateTime(ticks, newKind);
    }

    public DateTime plusTicks(long count) {
        if (count > MAX_TICKS - ticks || count < -ticks) {
            throw outOfRange("value");
        }
        return new DateTime(ticks + count, kind);
    }

    private static ArgumentOutOfRangeException outOfRange(String paramName) {
        return new ArgumentOutOfRangeException(paramName, "The added or subtracted value results in an un-representable DateTime.");
    }

    public DateTime plus(TimeSpan span) {
        return plusTicks(span.ticks());
    }

    public DateTime minus(TimeSpan span) {
        return plusTicks(-span.ticks());
    }

    public TimeSpan minus(DateTime other) {
        return new TimeSpan(ticks - other.ticks);
    }

    public DateTime plusDays(double days) {
        return plusUnits(days, TimeSpan.DAY);
    }

    public DateTime plusHours(double hours) {
        return plusUnits(hours, TimeSpan.HOUR);
    }

    public DateTime plusMinutes(double minutes) {
        return plusUnits(minutes, TimeSpan.MINUTE);
    }

    public DateTime plusSeconds(double seconds) {
        return plusUnits(seconds, TimeSpan.SECOND);
    }

    public DateTime plusMilliseconds(double milliseconds) {
        return plusUnits(milliseconds, TimeSpan.MILLISECOND);
    }

    private DateTime plusUnits(double count, long unit) {
        if (Math.abs(count) > MAX_TICKS / unit) {
            throw new ArgumentOutOfRangeException("value", "Value to add was out of range.");
        }
        long whole = (long) count;
        return plusTicks(whole * unit + (long) ((count - whole) * unit));
    }

    /** Stops at the last day of a shorter month. */
    public DateTime plusMonths(long months) {
        long target = getYear() * 12L + getMonth() - 1 + months;
        if (target < 12 || target >= 10_000 * 12) {
            throw outOfRange("months");
        }
        return plusDays(toLocalDate().plusMonths(months).toEpochDay() - toLocalDate().toEpochDay());
    }

    public DateTime plusYears(int years) {
        if (getYear() + (long) years < 1 || getYear() + (long) years > 9999) {
            throw outOfRange("value");
        }
        return plusMonths(years * 12L);
    }

    /** A time of no kind is taken as local. */
    public DateTime toUniversalTime() {
        return shifted(-offset().ticks(), DateTimeKind.UTC);
    }

    /** A time of no kind is taken as universal. */
    public DateTime toLocalTime() {
        if (kind == DateTimeKind.LOCAL) {
            return this;
        }
        ZoneOffset zone = ZoneId.systemDefault().getRules().getOffset(toLocalDateTime().toInstant(ZoneOffset.UTC));
        return shifted(zone.getTotalSeconds() * TimeSpan.SECOND, DateTimeKind.LOCAL);
    }

    private DateTime shifted(long count, DateTimeKind newKind) {
        return new DateTime(Math.max(0, Math.min(ticks + count, MAX_TICKS)), newKind);
    }

    /** How far this is ahead of UTC. An hour that a change of clocks skips or repeats counts as standard time. */
    TimeSpan offset() {
        if (kind == DateTimeKind.UTC) {
            return TimeSpan.ZERO;
        }
        ZoneOffset zone = toLocalDateTime().atZone(ZoneId.systemDefault()).withLaterOffsetAtOverlap().getOffset();
        ZoneOffset before = ZoneId.systemDefault().getRules().getOffset(toLocalDateTime());
        return TimeSpan.ofSeconds(Math.min(zone.getTotalSeconds(), before.getTotalSeconds()));
    }

    public boolean isBefore(DateTime other) {
        return ticks < other.ticks;
    }

    public boolean isAfter(DateTime other) {
        return ticks > other.ticks;
    }

    @Override
    public int compareTo(DateTime other) {
        return Long.compare(ticks, other.ticks);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DateTime time && ticks == time.ticks;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(ticks);
    }

    @Override
    public String toString() {
        return toString(null, null);
    }

    @Override
    public String toString(String format, CultureInfo culture) {
        return DateFormats.writeDate("U".equals(format) ? toUniversalTime() : this, null, format == null ? "" : format, culture);
    }
}
