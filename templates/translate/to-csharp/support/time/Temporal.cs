using System;
using System.Linq;

namespace Bridge.Support;

/// <summary>Any value of java.time, read through the parts that it has.</summary>
public abstract class Temporal : IFormattableDate
{
    internal virtual LocalDate Date => null;
    internal virtual LocalTime Time => null;
    internal virtual ZoneOffset Offset => null;
    internal virtual ZoneId Zone => Offset;

    public int Get(ChronoField field) => (int)GetLong(field);

    public long GetLong(ChronoField field) =>
        Read(field) ?? throw new UnsupportedTemporalTypeException($"Unsupported field: {field}");

    public bool IsSupported(ChronoField field) => Read(field) != null;
    public string Format(DateTimeFormatter formatter) => formatter.Format(this);
    public string Print(string pattern, Locale locale) => Format(DateTimeFormatter.OfPattern(pattern, locale));
    public abstract long Until(Temporal end, ChronoUnit unit);

    /// <summary>For code that does not know the class of a value.</summary>
    public virtual Temporal Moved(long amount, ChronoUnit unit) => throw Unsupported(unit);

    public virtual Temporal Changed(ChronoField field, long value) => throw Unsupported(field.Unit);

    public virtual Temporal Adjusted(ITemporalAdjuster adjuster) => throw Lacks("Temporal");

    public int GetYear() => Date.Year;
    public int GetMonthValue() => Date.MonthValue;
    public int GetDayOfMonth() => Date.Day;
    public int GetDayOfYear() => (int)(Date.EpochDay - Civil.Days(GetYear(), 1, 0));
    public JavaMonth GetMonth() => JavaMonth.Of(GetMonthValue());
    public JavaDayOfWeek GetDayOfWeek() => JavaDayOfWeek.Of(Civil.DayOfWeek(Date.EpochDay));
    public bool IsLeapYear() => Civil.IsLeap(GetYear());
    public int LengthOfMonth() => Civil.MonthLength(GetMonthValue(), IsLeapYear());
    public int LengthOfYear() => IsLeapYear() ? 366 : 365;
    public int GetHour() => Get(ChronoField.HOUR_OF_DAY);
    public int GetMinute() => Get(ChronoField.MINUTE_OF_HOUR);
    public int GetSecond() => Get(ChronoField.SECOND_OF_MINUTE);
    public int GetNano() => Get(ChronoField.NANO_OF_SECOND);
    public LocalDate ToLocalDate() => Date ?? throw Lacks("LocalDate");
    public LocalTime ToLocalTime() => Time ?? throw Lacks("LocalTime");
    public LocalDateTime ToLocalDateTime() => new(Date ?? throw Lacks("LocalDateTime"), Time ?? throw Lacks("LocalDateTime"));
    public virtual Instant ToInstant() => ToLocalDateTime().ToInstant(Offset ?? throw Lacks("Instant"));

    internal virtual long? Read(ChronoField field) => field.ReadFrom(this);

    protected static Exception Unsupported(ChronoUnit unit) => new UnsupportedTemporalTypeException($"Unsupported unit: {unit}");

    private Exception Lacks(string type) =>
        new DateTimeException($"Unable to obtain {type} from TemporalAccessor: {this} of type {JavaNames.Of(GetType())}");
}

/// <summary>The arithmetic that every value of java.time derives from adding a unit and replacing its parts.</summary>
public abstract class Temporal<T> : Temporal, IOrdered<T> where T : Temporal<T>
{
    public abstract T Plus(long amount, ChronoUnit unit);
    public abstract int CompareTo(T other);

    public T Plus(ITemporalAmount amount) => amount.Steps.Aggregate((T)this, (value, step) => value.Plus(step.Amount, step.Unit));

    public T Minus(ITemporalAmount amount) =>
        amount.Steps.Aggregate((T)this, (value, step) => value.Minus(step.Amount, step.Unit));

    public T Minus(long amount, ChronoUnit unit) => Plus(-amount, unit);
    public T PlusYears(long amount) => Plus(amount, ChronoUnit.YEARS);
    public T PlusMonths(long amount) => Plus(amount, ChronoUnit.MONTHS);
    public T PlusWeeks(long amount) => Plus(amount, ChronoUnit.WEEKS);
    public T PlusDays(long amount) => Plus(amount, ChronoUnit.DAYS);
    public T PlusHours(long amount) => Plus(amount, ChronoUnit.HOURS);
    public T PlusMinutes(long amount) => Plus(amount, ChronoUnit.MINUTES);
    public T PlusSeconds(long amount) => Plus(amount, ChronoUnit.SECONDS);
    public T PlusMillis(long amount) => Plus(amount, ChronoUnit.MILLIS);
    public T PlusNanos(long amount) => Plus(amount, ChronoUnit.NANOS);
    public T MinusYears(long amount) => PlusYears(-amount);
    public T MinusMonths(long amount) => PlusMonths(-amount);
    public T MinusWeeks(long amount) => PlusWeeks(-amount);
    public T MinusDays(long amount) => PlusDays(-amount);
    public T MinusHours(long amount) => PlusHours(-amount);
    public T MinusMinutes(long amount) => PlusMinutes(-amount);
    public T MinusSeconds(long amount) => PlusSeconds(-amount);
    public T MinusMillis(long amount) => PlusMillis(-amount);
    public T MinusNanos(long amount) => PlusNanos(-amount);

    public T With(ITemporalAdjuster adjuster) => (T)adjuster.AdjustInto(this);

    public override Temporal Moved(long amount, ChronoUnit unit) => Plus(amount, unit);

    public override Temporal Changed(ChronoField field, long value) => With(field, value);

    public override Temporal Adjusted(ITemporalAdjuster adjuster) =>
        adjuster is LocalTime time ? Rebuilt(Date, time) : Rebuilt(adjuster.Adjust(ToLocalDate()), Time);

    public T WithYear(int value) => With(ChronoField.YEAR, value);
    public T WithMonth(int value) => With(ChronoField.MONTH_OF_YEAR, value);
    public T WithDayOfMonth(int value) => Rebuilt(LocalDate.Of(GetYear(), GetMonthValue(), value), Time);
    public T WithDayOfYear(int value) => Rebuilt(LocalDate.OfYearDay(GetYear(), value), Time);
    public T WithHour(int value) => With(ChronoField.HOUR_OF_DAY, value);
    public T WithMinute(int value) => With(ChronoField.MINUTE_OF_HOUR, value);
    public T WithSecond(int value) => With(ChronoField.SECOND_OF_MINUTE, value);
    public T WithNano(int value) => With(ChronoField.NANO_OF_SECOND, value);

    public T With(ChronoField field, long value)
    {
        var change = field.Checked(value) - GetLong(field);
        if (field.Name == "WEEK_BASED_YEAR" && change != 0) throw new Untranslated("setting the year of a week");
        if (field == ChronoField.DAY_OF_MONTH) return WithDayOfMonth((int)value);
        if (field == ChronoField.DAY_OF_YEAR) return WithDayOfYear((int)value);
        return field.Unit.IsDateBased() ? Rebuilt(Date.Plus(change, field.Unit), Time) : Rebuilt(Date, Time.Plus(change, field.Unit));
    }

    public virtual T TruncatedTo(ChronoUnit unit) => Rebuilt(Date, new(Time.NanoOfDay - Time.NanoOfDay % unit.PartOfDay));
    public virtual bool IsBefore(T other) => CompareTo(other) < 0;
    public bool IsAfter(T other) => other.IsBefore((T)this);
    public bool IsEqual(T other) => !IsBefore(other) && !IsAfter(other);
    public override bool Equals(object other) => other is T value && CompareTo(value) == 0;
    public abstract override int GetHashCode();

    protected abstract T Rebuilt(LocalDate date, LocalTime time);
}
