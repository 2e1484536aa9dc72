using System;

namespace Bridge.Support;

[JavaName("java.time.MonthDay")]
public sealed record MonthDay(int MonthValue, int Day) : IOrdered<MonthDay>
{
    public static MonthDay Of(JavaMonth month, int day) =>
        ChronoField.DAY_OF_MONTH.Checked(day) > month.Length(leap: true)
            ? throw new DateTimeException($"Illegal value for DayOfMonth field, value {day} is not valid for month {month}")
            : new(month.GetValue(), day);

    public static MonthDay From(Temporal value) => new(value.Get(ChronoField.MONTH_OF_YEAR), value.Get(ChronoField.DAY_OF_MONTH));

    public LocalDate AtYear(int year) =>
        LocalDate.Of(year, MonthValue, Math.Min(Day, Civil.MonthLength(MonthValue, Civil.IsLeap(year))));

    public int CompareTo(MonthDay other) => MonthValue != other.MonthValue ? MonthValue - other.MonthValue : Day - other.Day;
    public override int GetHashCode() => (MonthValue << 6) + Day;
    public override string ToString() => $"--{MonthValue:00}-{Day:00}";

    public static MonthDay Parse(string text, DateTimeFormatter formatter = null) =>
        (formatter ?? DateTimeFormatter.OfPattern("--MM-dd")).Parse(text, parsed => From(parsed) is var read ? Of(JavaMonth.Of(read.MonthValue), read.Day) : null);
}
