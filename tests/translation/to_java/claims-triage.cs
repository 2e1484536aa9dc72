using System; using System.Collections.Generic; using System.Linq;
[Flags] enum Risk : byte { None = 0, Late = 1, Large = 2, Repeat = 4, All = Late | Large | Repeat }
abstract record Claim(string Id, decimal Amount, DateTime Filed);
record Motor(string Id, decimal Amount, DateTime Filed, int Cars) : Claim(Id, Amount, Filed);
record Home(string Id, decimal Amount, DateTime Filed, string Cause) : Claim(Id, Amount, Filed);
class Program
{
    static Risk Assess(Claim claim, ISet<string> seen)
    {
        var risk = Risk.None;
        if (claim.Filed.DayOfYear > 300) risk |= Risk.Late;
        if (claim is { Amount: >= 5000m } or Motor { Cars: > 2 }) risk |= Risk.Large;
        if (!seen.Add(claim.Id[..2])) risk |= Risk.Repeat;
        return risk;
    }
    static void Main()
    {
        var claims = new List<Claim> { new Motor("AB-1", 1200.50m, new DateTime(2023, 11, 2), 3), new Home("AB-2", 7000m, new DateTime(2023, 12, 24), "flood"), new Home("CD-3", 90.125m, new DateTime(2023, 2, 28), null) };
        claims.Add((Home)claims[2] with { Id = "EF-4", Cause = "fire" });
        var seen = new HashSet<string>(StringComparer.OrdinalIgnoreCase);
        foreach (var (claim, index) in claims.Select((c, i) => (c, i)))
        {
            var risk = Assess(claim, seen);
            var desk = (claim, risk) switch { (_, Risk.All) => "fraud", (Motor, not Risk.None) => "motor", (Home { Cause: null }, _) => "ask", _ => "auto" };
            Console.WriteLine($"{index,2} {claim.Id} {risk} ({risk:D}) {desk,-6}|{claim.Amount,12:N2} {claim.Filed:ddd d MMM yy} {risk & ~Risk.Late}");
        }
        Console.WriteLine(claims[3]);
        Console.WriteLine(claims.OfType<Home>().Average(h => h.Amount) + " " + (claims[2] == claims[3]) + " " + claims.MaxBy(c => c.Filed).Id);
    }
}
