using System;

namespace Bridge.Support;

public static class TemporalAdjusters
{
    public static ITemporalAdjuster OfDateAdjuster(Func<LocalDate, LocalDate> adjust) => new Adjuster(adjust);

    public static ITemporalAdjuster FirstDayOfMonth() => new Adjuster(date => date.WithDayOfMonth(1));

    public static ITemporalAdjuster LastDayOfMonth() => new Adjuster(date => date.WithDayOfMonth(date.LengthOfMonth()));

    public static ITemporalAdjuster FirstDayOfNextMonth() => new Adjuster(date => date.WithDayOfMonth(1).PlusMonths(1));

    public static ITemporalAdjuster FirstDayOfYear() => new Adjuster(date => date.WithDayOfYear(1));

    public static ITemporalAdjuster LastDayOfYear() => new Adjuster(date => date.WithDayOfYear(date.LengthOfYear()));

    public static ITemporalAdjuster FirstDayOfNextYear() => new Adjuster(date => date.WithDayOfYear(1).PlusYears(1));

    public static ITemporalAdjuster NextOrSame(JavaDayOfWeek day) =>
        new Adjuster(date => date.PlusDays(Maths.FloorMod(day.Ordinal - date.GetDayOfWeek().Ordinal, 7)));

    public static ITemporalAdjuster Next(JavaDayOfWeek day) => new Adjuster(date => date.PlusDays(1).With(NextOrSame(day)));

    public static ITemporalAdjuster PreviousOrSame(JavaDayOfWeek day) =>
        new Adjuster(date => date.MinusDays(6).With(NextOrSame(day)));

    public static ITemporalAdjuster Previous(JavaDayOfWeek day) => new Adjuster(date => date.MinusDays(7).With(NextOrSame(day)));

    public static ITemporalAdjuster FirstInMonth(JavaDayOfWeek day) => DayOfWeekInMonth(1, day);

    public static ITemporalAdjuster LastInMonth(JavaDayOfWeek day) => DayOfWeekInMonth(-1, day);

    public static ITemporalAdjuster DayOfWeekInMonth(int count, JavaDayOfWeek day) =>
        new Adjuster(date => date.With(count < 0 ? FirstDayOfNextMonth() : FirstDayOfMonth()).With(NextOrSame(day)).PlusWeeks(count < 0 ? count : count - 1));

    public static ITemporalAdjuster FromLambda(Func<Temporal, Temporal> adjust) => new Lambda(adjust);

    private sealed class Lambda(Func<Temporal, Temporal> adjust) : ITemporalAdjuster
    {
        public Temporal AdjustInto(Temporal value) => adjust(value);
    }

    private sealed class Adjuster(Func<LocalDate, LocalDate> adjust) : ITemporalAdjuster
    {
        public LocalDate Adjust(LocalDate date) => adjust(date);
    }
}
