package bridge.support;

import java.time.temporal.IsoFields;

/** Weeks, the names of months and days, and the serial numbers that spreadsheets give dates. */
public final class Calendars {
    private static final DateTime SERIAL_ZERO = DateTime.of(1899, 12, 30);

    private Calendars() {}

    /** Unlike in ISO weeks, the last days of a year never count to the next. */
    public static int weekOfYear(DateTime day, CalendarWeekRule rule, DayOfWeek firstDay) {
        int dayOfYear = day.getDayOfYear() - 1;
        int daysBefore = Math.floorMod(day.getDayOfWeek().value() - dayOfYear - firstDay.value(), 7);
        int neededDays = rule == CalendarWeekRule.FIRST_DAY ? 1 : rule == CalendarWeekRule.FIRST_FULL_WEEK ? 7 : 4;
        int week = (dayOfYear + daysBefore) / 7 + (7 - daysBefore >= neededDays ? 1 : 0);
        return week > 0 ? week : weekOfYear(day.plusDays(-dayOfYear - 1), rule, firstDay);
    }

    public static int isoWeek(DateTime day) {
        return day.toLocalDateTime().get(IsoFields.WEEK_OF_WEEK_BASED_YEAR);
    }

    public static int isoYear(DateTime day) {
        return day.toLocalDateTime().get(IsoFields.WEEK_BASED_YEAR);
    }

    public static DateTime ofIsoWeek(int year, int week, DayOfWeek day) {
        DateTime inFirstWeek = DateTime.of(year, 1, 4);
        return inFirstWeek.plusDays((week - 1) * 7 + (day.value() + 6) % 7 - (inFirstWeek.getDayOfWeek().value() + 6) % 7);
    }

    /** With the empty thirteenth that .NET has. */
    public static String[] monthNames(CultureInfo culture, boolean areShort) {
        DateCulture names = DateCulture.of(culture);
        return Seq.of(areShort ? names.shortMonths() : names.months()).append("").toArray(String[]::new);
    }

    public static String[] dayNames(CultureInfo culture, boolean areShort) {
        DateCulture names = DateCulture.of(culture);
        return (areShort ? names.shortDays() : names.days()).toArray(new String[0]);
    }

    public static DayOfWeek firstDayOfWeek(CultureInfo culture) {
        return culture.name().matches("|en-US") ? DayOfWeek.SUNDAY : DayOfWeek.MONDAY;
    }

    /** Before day 0 the whole days count backwards, and the time of day still forwards. */
    public static double toSerial(DateTime time) {
        if (time.ticks() < TimeSpan.DAY) {
            return (double) (time.ticks() / TimeSpan.MILLISECOND) / (TimeSpan.DAY / TimeSpan.MILLISECOND);
        }
        long day = TimeSpan.DAY / TimeSpan.MILLISECOND;
        long elapsed = time.minus(SERIAL_ZERO).ticks() / TimeSpan.MILLISECOND;
        return (double) (elapsed < 0 && elapsed % day != 0 ? elapsed - (day + elapsed % day) * 2 : elapsed) / day;
    }

    public static DateTime ofSerial(double serial) {
        if (!(serial > -657435 && serial < 2958466)) {
            throw new ArgumentException("Not a legal OleAut date.");
        }
        long day = TimeSpan.DAY / TimeSpan.MILLISECOND;
        long elapsed = (long) (serial * day + Math.copySign(0.5, serial));
        return SERIAL_ZERO.plusTicks((elapsed < 0 ? elapsed - elapsed % day * 2 : elapsed) * TimeSpan.MILLISECOND);
    }
}
