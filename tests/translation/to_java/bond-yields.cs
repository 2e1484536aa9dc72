using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

public sealed class DayCount
{
    public static readonly List<DayCount> All = new List<DayCount>();
    public static readonly DayCount Actual360 = new DayCount("ACT/360", (a, b) => (b - a).Days / 360m);
    public static readonly DayCount Thirty360 = new DayCount("30E/360", (a, b) => (360 * (b.Year - a.Year) + 30 * (b.Month - a.Month) + Math.Min(b.Day, 30) - Math.Min(a.Day, 30)) / 360m);
    public readonly Func<DateTime, DateTime, decimal> Fraction; readonly string name;
    private DayCount(string name, Func<DateTime, DateTime, decimal> fraction) { this.name = name; Fraction = fraction; All.Add(this); }
    public override string ToString() { return name; }
}
public class Calendar
{
    readonly HashSet<DateTime> holidays;
    public Calendar(params string[] days) { holidays = new HashSet<DateTime>(days.Select(d => DateTime.Parse(d, CultureInfo.InvariantCulture))); }
    bool Closed(DateTime d) { return (int)d.DayOfWeek % 6 == 0 || holidays.Contains(d.Date); }
    public DateTime Roll(DateTime d, int step = +1) { var r = d; while (Closed(r)) r = r.AddDays(step); return r.Month == d.Month ? r : Roll(d, -1); }
}
class Program
{
    static decimal Power(decimal x, uint n) { decimal r = 1m; for (; n != 0; n >>= 1, x *= x) if ((n & 1) == 1) r *= x; return r; }
    static double Solve(Func<double, double> f, double low, double high, out int steps)
    {
        for (steps = 0; high - low > 1e-9; steps++) { double mid = (low + high) / 2; if (Math.Sign(f(mid)) == Math.Sign(f(low))) low = mid; else high = mid; }
        return low;
    }
    static void Main()
    {
        var calendar = new Calendar("2025-02-28", "1 Sep 2025");
        var issue = new DateTime(2024, 2, 29);
        var dates = Enumerable.Range(0, 5).Select(i => calendar.Roll(issue.AddMonths(6 * i).AddDays(i == 0 ? 0 : 2))).ToArray();
        foreach (var basis in DayCount.All)
        {
            var flows = new SortedList<DateTime, decimal>();
            for (int i = 1; i < dates.Length; i++) flows.Add(dates[i], decimal.Round(1000000m * 0.04375m * basis.Fraction(dates[i - 1], dates[i]), 2));
            flows[flows.Keys[flows.Count - 1]] += 1e6m;
            int steps;
            double yield = Solve(y => flows.Sum(f => (double)f.Value * Math.Pow(1 + y, -(f.Key - issue).TotalDays / 365)) - 991250, 0, 1, out steps);
            Console.WriteLine("{0}: {1}; yield {2:0.0000%} in {3}", basis, string.Join(" ", flows.Select(f => f.Key.ToString("ddMMMyy") + "=" + f.Value.ToString("N"))), yield, steps);
        }
        Console.WriteLine(Power(1 + 0.04375m / 12, 30));
        try { Console.WriteLine(Power(12.5m, 40)); } catch (OverflowException e) { Console.WriteLine(e.Message); }
    }
}
