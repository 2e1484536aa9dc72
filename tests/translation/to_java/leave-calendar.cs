using System; using System.Collections.Generic; using System.Linq;
readonly struct Span
{
    public DateTime From { get; } public DateTime To { get; }
    public Span(DateTime from, DateTime to) => (From, To) = from <= to ? (from, to) : (to, from);
    public void Deconstruct(out DateTime from, out int days) { from = From; days = (To - From).Days + 1; }
    public static Span? operator &(Span a, Span b) => a.To < b.From || b.To < a.From ? null : new Span(a.From > b.From ? a.From : b.From, a.To < b.To ? a.To : b.To);
    public IEnumerable<DateTime> Days() { for (var day = From; day <= To; day = day.AddDays(1)) yield return day; }
}
class Program
{
    static void Main()
    {
        var leave = new Dictionary<string, Span> { ["Ana"] = new(new(2024, 12, 20), new(2025, 1, 3)), ["Ben"] = new(new(2024, 12, 31), new(2024, 12, 27)), ["Cal"] = new(new(2025, 2, 1), new(2025, 2, 2)) };
        var clashes = from a in leave from b in leave where string.CompareOrdinal(a.Key, b.Key) < 0 let both = a.Value & b.Value select (Who: a.Key + "+" + b.Key, both);
        foreach (var (who, both) in clashes)
        {
            if (both is not { } span) { Console.WriteLine(who + " free"); continue; }
            var (start, days) = span;
            Console.WriteLine($"{who} {start:yyyy-MM-dd} {days} {span.Days().Count(d => d.DayOfWeek is not (DayOfWeek.Saturday or DayOfWeek.Sunday))}");
        }
        foreach (var week in leave["Ana"].Days().Chunk(7)) Console.WriteLine(week.Length + " " + week[^1].ToString("M") + " " + (int)week[0].DayOfWeek);
        var hours = TimeSpan.FromHours(7.6) * 11;
        Console.WriteLine($"{hours} {hours.TotalDays:0.00} {hours:d\\.hh\\:mm} {new DateTime(2024, 1, 31).AddMonths(1):D} {DateTime.DaysInMonth(2100, 2)} {DateOnly.FromDateTime(leave["Cal"].To).AddDays(-2)}");
    }
}
