namespace Bridge.Support;

/// <summary>A rule for numbering weeks, and the fields that follow from it.</summary>
[JavaName("java.time.temporal.WeekFields")]
public sealed record WeekFields(JavaDayOfWeek FirstDay, int MinimalDays)
{
    public static readonly WeekFields Iso = new(JavaDayOfWeek.MONDAY, 4), SundayStart = new(JavaDayOfWeek.SUNDAY, 1);

    public ChronoField DayOfWeek => new("DAY_OF_WEEK", 40, ChronoUnit.DAYS, 1, 7, value => DaysIntoWeek(value) + 1);

    public ChronoField WeekOfMonth => new("WEEK_OF_MONTH", 41, ChronoUnit.WEEKS, 0, 6, value => WeekAt(value, value.GetDayOfMonth()));

    public ChronoField WeekOfYear => new("WEEK_OF_YEAR", 42, ChronoUnit.WEEKS, 0, 54, value => WeekAt(value, value.GetDayOfYear()));

    public ChronoField WeekOfWeekBasedYear => new("WEEK_OF_WEEK_BASED_YEAR", 43, ChronoUnit.WEEKS, 1, 53, value => Week(value).Number);

    public ChronoField WeekBasedYear => new("WEEK_BASED_YEAR", 44, ChronoUnit.YEARS, -999_999_999, 999_999_999, value => Week(value).Year);

    public static WeekFields Of(Locale locale) =>
        DateNames.Week(locale) is var (first, minimal) ? new(JavaDayOfWeek.SATURDAY.Plus(first), minimal) : null;

    public override string ToString() => $"WeekFields[{FirstDay},{MinimalDays}]";

    private int DaysIntoWeek(Temporal value) => Maths.FloorMod(value.GetDayOfWeek().Ordinal - FirstDay.Ordinal, 7);

    private (int Year, int Number) Week(Temporal value) => ChronoField.Week(value, FirstDay.GetValue() % 7 + 1, MinimalDays);

    // A first week that is too short is week 0.
    private int WeekAt(Temporal value, int day) => Maths.FloorDiv(day - DaysIntoWeek(value) + 13 - MinimalDays, 7);
}
