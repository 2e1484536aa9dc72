using System;

namespace Bridge.Support;

/// <summary>Conversions between java.time and the older classes.</summary>
public static class LegacyDates
{
    public static Instant InstantOf(Date date) => date switch
    {
        Timestamp stamp => Instant.OfEpochSecond(Maths.FloorDiv(stamp.GetTime(), 1000), stamp.GetNanos()),
        SqlDate or SqlTime => throw new NotSupportedException(),
        _ => Instant.OfEpochMilli(date.GetTime()),
    };

    public static LocalDateTime WallOf(Date date) =>
        InstantOf(date as Timestamp ?? new Date(date.GetTime())).AtZone(ZoneId.SystemDefault()).ToLocalDateTime();

    public static Timestamp TimestampOf(Instant instant) => Timestamp.Of(instant.ToEpochMilli(), instant.GetNano());

    public static Timestamp TimestampOf(LocalDateTime wall) => TimestampOf(wall.AtZone(ZoneId.SystemDefault()).ToInstant());

    public static SqlDate SqlDateOf(LocalDate date) => new(date.GetYear() - 1900, date.GetMonthValue() - 1, date.GetDayOfMonth());

    /// <summary>With the weeks of ISO 8601, as GregorianCalendar.from gives it.</summary>
    public static JavaCalendar CalendarOf(ZonedDateTime moment)
    {
        var calendar = new JavaCalendar(moment.GetZone().ToTimeZone()) { FirstDayOfWeek = JavaCalendar.Monday, MinimalDaysInFirstWeek = 4 };
        calendar.SetTimeInMillis(moment.ToInstant().ToEpochMilli());
        return calendar;
    }
}
