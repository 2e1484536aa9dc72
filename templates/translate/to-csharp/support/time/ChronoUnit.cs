using System;

namespace Bridge.Support;

[JavaName("java.time.temporal.ChronoUnit")]
public sealed class ChronoUnit : JavaEnum
{
    private const long Second = 1_000_000_000, Day = 86_400 * Second, Month = 2_629_746 * Second;

    public static readonly ChronoUnit NANOS = new(nameof(NANOS), 0, 1);
    public static readonly ChronoUnit MICROS = new(nameof(MICROS), 1, 1000);
    public static readonly ChronoUnit MILLIS = new(nameof(MILLIS), 2, 1_000_000);
    public static readonly ChronoUnit SECONDS = new(nameof(SECONDS), 3, Second);
    public static readonly ChronoUnit MINUTES = new(nameof(MINUTES), 4, 60 * Second);
    public static readonly ChronoUnit HOURS = new(nameof(HOURS), 5, 3600 * Second);
    public static readonly ChronoUnit HALF_DAYS = new(nameof(HALF_DAYS), 6, Day / 2);
    public static readonly ChronoUnit DAYS = new(nameof(DAYS), 7, Day);
    public static readonly ChronoUnit WEEKS = new(nameof(WEEKS), 8, 7 * Day);
    public static readonly ChronoUnit MONTHS = new(nameof(MONTHS), 9, Month);
    public static readonly ChronoUnit YEARS = new(nameof(YEARS), 10, 12 * Month);
    public static readonly ChronoUnit DECADES = new(nameof(DECADES), 11, 120 * Month);
    public static readonly ChronoUnit CENTURIES = new(nameof(CENTURIES), 12, 1200 * Month);
    public static readonly ChronoUnit MILLENNIA = new(nameof(MILLENNIA), 13, (Int128)12_000 * Month);

    internal ChronoUnit(string name, int ordinal, Int128 nanos) : base(name, ordinal) => Nanos = nanos;

    /// <summary>The length, which from months upwards is an average.</summary>
    public Int128 Nanos { get; }

    internal long Months => (long)(Nanos / Month);

    internal long PartOfDay =>
        Nanos <= Day ? (long)Nanos : throw new UnsupportedTemporalTypeException("Unit is too large to be used for truncation");

    public bool IsDateBased() => Nanos >= Day;
    public bool IsTimeBased() => Nanos < Day;
    public Duration GetDuration() => new(Nanos);
    public long Between(Temporal start, Temporal end) => start.Until(end, this);
    public override string ToString() => ChronoField.Titled(Name);

    public static ChronoUnit QuarterYears { get; } = new("QUARTER_YEARS", 16, 3 * Month);
}
