namespace Bridge.Support;

/// <summary>A value that replaces part of a date or time.</summary>
public interface ITemporalAdjuster
{
    /// <summary>The library's adjusters implement this, and the program's <see cref="AdjustInto"/>.</summary>
    LocalDate Adjust(LocalDate date) => (LocalDate)AdjustInto(date);

    Temporal AdjustInto(Temporal value) => value.Adjusted(this);
}
