using System;
using System.Linq;

namespace Bridge.Support;

/// <summary>A field of a date or time: its unit, its range and how it is read. It stands for the fields of IsoFields too.</summary>
[JavaName("java.time.temporal.ChronoField")]
public sealed class ChronoField : JavaEnum
{
    public static readonly ChronoField NANO_OF_SECOND = Clock(nameof(NANO_OF_SECOND), 0, ChronoUnit.NANOS, 1_000_000_000);
    public static readonly ChronoField NANO_OF_DAY = Clock(nameof(NANO_OF_DAY), 1, ChronoUnit.NANOS, 86_400_000_000_000);
    public static readonly ChronoField MICRO_OF_SECOND = Clock(nameof(MICRO_OF_SECOND), 2, ChronoUnit.MICROS, 1_000_000);
    public static readonly ChronoField MILLI_OF_SECOND = Clock(nameof(MILLI_OF_SECOND), 4, ChronoUnit.MILLIS, 1000);
    public static readonly ChronoField MILLI_OF_DAY = Clock(nameof(MILLI_OF_DAY), 5, ChronoUnit.MILLIS, 86_400_000);
    public static readonly ChronoField SECOND_OF_MINUTE = Clock(nameof(SECOND_OF_MINUTE), 6, ChronoUnit.SECONDS, 60);
    public static readonly ChronoField SECOND_OF_DAY = Clock(nameof(SECOND_OF_DAY), 7, ChronoUnit.SECONDS, 86_400);
    public static readonly ChronoField MINUTE_OF_HOUR = Clock(nameof(MINUTE_OF_HOUR), 8, ChronoUnit.MINUTES, 60);
    public static readonly ChronoField MINUTE_OF_DAY = Clock(nameof(MINUTE_OF_DAY), 9, ChronoUnit.MINUTES, 1440);
    public static readonly ChronoField HOUR_OF_AMPM = Clock(nameof(HOUR_OF_AMPM), 10, ChronoUnit.HOURS, 12);
    public static readonly ChronoField CLOCK_HOUR_OF_AMPM = new(nameof(CLOCK_HOUR_OF_AMPM), 11, ChronoUnit.HOURS, 1, 12, value => (value.GetHour() + 11) % 12 + 1);
    public static readonly ChronoField HOUR_OF_DAY = Clock(nameof(HOUR_OF_DAY), 12, ChronoUnit.HOURS, 24);
    public static readonly ChronoField CLOCK_HOUR_OF_DAY = new(nameof(CLOCK_HOUR_OF_DAY), 13, ChronoUnit.HOURS, 1, 24, value => (value.GetHour() + 23) % 24 + 1);
    public static readonly ChronoField AMPM_OF_DAY = Clock(nameof(AMPM_OF_DAY), 14, ChronoUnit.HALF_DAYS, 2);
    public static readonly ChronoField DAY_OF_WEEK = new(nameof(DAY_OF_WEEK), 15, ChronoUnit.DAYS, 1, 7, value => Civil.DayOfWeek(value.Date.EpochDay));
    public static readonly ChronoField DAY_OF_MONTH = new(nameof(DAY_OF_MONTH), 18, ChronoUnit.DAYS, 1, 31, value => value.GetDayOfMonth());
    public static readonly ChronoField DAY_OF_YEAR = new(nameof(DAY_OF_YEAR), 19, ChronoUnit.DAYS, 1, 366, value => value.GetDayOfYear());
    public static readonly ChronoField EPOCH_DAY = new(nameof(EPOCH_DAY), 20, ChronoUnit.DAYS, -365_243_219_162, 365_241_780_471, value => value.Date.EpochDay);
    public static readonly ChronoField ALIGNED_WEEK_OF_MONTH = new(nameof(ALIGNED_WEEK_OF_MONTH), 21, ChronoUnit.WEEKS, 1, 5, value => (value.GetDayOfMonth() + 6) / 7);
    public static readonly ChronoField ALIGNED_WEEK_OF_YEAR = new(nameof(ALIGNED_WEEK_OF_YEAR), 22, ChronoUnit.WEEKS, 1, 53, value => (value.GetDayOfYear() + 6) / 7);
    public static readonly ChronoField MONTH_OF_YEAR = new(nameof(MONTH_OF_YEAR), 23, ChronoUnit.MONTHS, 1, 12, value => value.GetMonthValue());
    public static readonly ChronoField YEAR_OF_ERA = new(nameof(YEAR_OF_ERA), 25, ChronoUnit.YEARS, 1, 1_000_000_000, value => Math.Max(value.GetYear(), 1 - value.GetYear()));
    public static readonly ChronoField YEAR = new(nameof(YEAR), 26, ChronoUnit.YEARS, -999_999_999, 999_999_999, value => value.GetYear());

    private readonly long least, most;
    private readonly Func<Temporal, long> read;

    internal ChronoField(string name, int ordinal, ChronoUnit unit, long least, long most, Func<Temporal, long> read) : base(name, ordinal) =>
        (Unit, this.least, this.most, this.read) = (unit, least, most, read);

    public static ChronoField QuarterOfYear =>
        field ??= new("QUARTER_OF_YEAR", 30, ChronoUnit.QuarterYears, 1, 4, value => (value.GetMonthValue() + 2) / 3);

    public static ChronoField DayOfQuarter =>
        field ??= new("DAY_OF_QUARTER", 33, ChronoUnit.DAYS, 1, 92, value => value.Date.EpochDay - Civil.Days(value.GetYear(), value.GetMonth().FirstMonthOfQuarter().GetValue(), 0));

    public static ChronoField IsoWeek =>
        field ??= new("WEEK_OF_WEEK_BASED_YEAR", 31, ChronoUnit.WEEKS, 1, 53, value => Week(value, 2, 4).Number);

    public static ChronoField IsoWeekYear =>
        field ??= new("WEEK_BASED_YEAR", 32, ChronoUnit.YEARS, YEAR.least, YEAR.most, value => Week(value, 2, 4).Year);

    internal ChronoUnit Unit { get; }

    public override string ToString() => Titled(Name).Replace("Ampm", "AmPm");

    internal static string Titled(string name) =>
        string.Concat(name.Split('_').Select(word => word[0] + word[1..].ToLowerInvariant()));

    /// <summary>A week belongs to the year that holds enough of its days. <paramref name="firstDay"/> is 1 for Sunday.</summary>
    internal static (int Year, int Number) Week(Temporal value, int firstDay, int minimalDays)
    {
        var deciding = value.Date.PlusDays(7 - minimalDays - Maths.FloorMod(value.Get(DAY_OF_WEEK) + 1 - firstDay, 7));
        return (deciding.Year, (deciding.GetDayOfYear() + 6) / 7);
    }

    /// <summary>The values that it can have in the month, quarter or year of a date.</summary>
    public ValueRange RangeAt(Temporal value) => Name switch
    {
        nameof(DAY_OF_MONTH) => new(1, value.LengthOfMonth()),
        nameof(DAY_OF_YEAR) => new(1, value.LengthOfYear()),
        _ when this == IsoWeek => new(1, LocalDate.Of(value.Get(IsoWeekYear), 12, 28).Get(IsoWeek)),
        _ when Unit.IsTimeBased() || this == DAY_OF_WEEK || this == MONTH_OF_YEAR || this == QuarterOfYear => new(least, most),
        _ => throw new Untranslated($"the range of {this}"),
    };

    internal long? ReadFrom(Temporal value) =>
        (Unit.IsDateBased() ? value.Date : (Temporal)value.Time) == null ? null : read(value);

    internal long Checked(long value)
    {
        var top = this == DAY_OF_MONTH ? "28/31" : this == DAY_OF_YEAR ? "365/366" : Java.Str(most);
        return value >= least && value <= most ? value : throw new DateTimeException($"Invalid value for {this} (valid values {Java.Str(least)} - {top}): {Java.Str(value)}");
    }

    private static ChronoField Clock(string name, int ordinal, ChronoUnit unit, long count) =>
        new(name, ordinal, unit, 0, count - 1, value => value.Time.NanoOfDay / unit.PartOfDay % count);
}
