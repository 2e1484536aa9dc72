using System; using System.Collections; using System.Collections.Generic; using System.Linq; using System.Text.RegularExpressions;
interface ICounter { int Count { get; } void Bump(); }
struct Counter : ICounter { public int Count { get; private set; } public void Bump() => Count++; }
struct Point { public readonly int X; public Point(int x) { X = x; } }
class Meter
{
    public int Reads;
    public int Level => ++Reads;
    public byte? Small { get { Reads++; return 200; } }
    public Meter Next { get { Reads += 10; return new Meter(); } }
    public event Action<string> Row;
    public void AddRow(Action<string> print) { print("added"); Row?.Invoke("row"); }
}
class Sku : IEquatable<Sku> { public bool Equals(Sku other) => true; }
class Cell<T>
{
    public T Value;
    public override string ToString() => $"<{Value}> " + Value.ToString() + " " + Value.GetType().Name + " " + (Value is byte);
    public static T From(object value) => (T)value;
}
class Plain<T> { public class Inner { } }
class Orders : List<int> { }
class Program
{
    static void Try(Func<object> run) { try { Console.WriteLine(run()); } catch (Exception e) { Console.WriteLine(e.GetType().Name); } }
    static string Kind(object value) => value switch { byte b => "byte " + b, ushort u => "ushort " + u, uint u => "uint " + u, ulong u => "ulong " + u, int => "int", long => "long", _ => "other" };
    static string Twice<T>(T first) where T : ICounter { T second = first; second.Bump(); first.Bump(); first.Bump(); return first.Count + " " + second.Count; }
    static void Bump<T>(ref T counter) where T : ICounter => counter.Bump();
    static bool Same(object a, object b) => a == b;
    static void Main()
    {
        int least = int.MinValue, minus = -1; long leastLong = long.MinValue;
        Try(() => least / minus); Try(() => least % minus); Try(() => leastLong / minus); Try(() => (long)least / minus);
        Try(() => { int n = least; n /= minus; return n; }); Try(() => 7 % minus + -7 / (minus - 1)); Try(() => least / (minus + 1));

        byte small = 200; ushort port = 65000; uint size = 4000000000; ulong huge = ulong.MaxValue; byte? maybe = 7;
        object[] all = { small, port, size, huge, maybe, 200, 4000000000L };
        Console.WriteLine(string.Join(", ", all.Select(Kind)) + " " + string.Join(",", all.Select(item => item.GetType().Name)));
        Try(() => (byte)all[0] + (uint)all[2]); Try(() => (int)all[0]); Try(() => (byte)all[5]); Try(() => all[0] as byte? ?? 1);
        Console.WriteLine(all[0].Equals(all[5]) + " " + small.Equals(all[0]) + " " + small.Equals(all[5]) + " " + huge.Equals(all[3]) + " " + Convert.ToInt64(all[2]));
        Console.WriteLine("{0:X2} {1:N0} {2}", small, all[2], all.OfType<byte>().Sum(b => b) + new List<uint> { size }.Cast<uint>().First());
        foreach (object item in (IEnumerable)new[] { small }) Console.WriteLine(Kind(item));
        Console.WriteLine(new Cell<ulong> { Value = huge } + " " + new Cell<byte> { Value = small } + " " + new Cell<int> { Value = 3 } + " " + (Cell<uint>.From(all[2]) + 1) + " " + Cell<ulong>.From(huge));

        object one = 1, other = 1, copy = one, yes = true; var point = new Point(1); object here = point, there = point;
        Console.WriteLine(Same(one, other) + " " + Same(one, copy) + " " + Same(yes, true) + " " + ReferenceEquals(here, there) + " " + one.Equals(other));

        var counter = new Counter(); Bump(ref counter);
        Console.WriteLine(Twice(counter) + " " + counter.Count + " " + Twice<ICounter>(counter));

        var list = new List<int> { 1 }; var map = new Dictionary<string, List<decimal>>(); List<int[]> none = null;
        Console.WriteLine(map); Console.WriteLine($"{map.Keys} {new uint[1]} {new Plain<(int, string)>()} {new Plain<int>.Inner()} [{none}] " + new Orders());
        Console.WriteLine(string.Format("{0} {1}", new HashSet<long?>(), new Queue<Point>()) + map.ToString());

        string face = "a😀b";
        Console.WriteLine(Regex.Matches(face, ".").Count + " " + Regex.Replace(face, @"[^\w]", "?") + " " + Regex.IsMatch(face, "^a.{2}b$") + " " + Regex.Replace(face, "😀", "-") + " " + Regex.Replace(face, @"\p{Cs}", "").Length + " " + (Regex.Match(face, "a(.+)b").Groups[1].Value == "😀"));

        var meter = new Meter();
        Console.WriteLine((meter is { Level: > 0 and < 2 }) + " " + meter switch { { Level: > 5 } => "high", { Level: 2, Small: > 100 and < 255 } => "two", _ => "other" } + meter.Reads);
        while (meter is { Level: 4 or 5 or 6 }) Console.WriteLine(meter.Reads);
        switch (meter) { case { Next.Level: 2 }: Console.WriteLine("second"); break; case { Next: { Level: var level } }: Console.WriteLine(level + " " + meter.Reads); break; }
        Console.WriteLine((new Meter(), meter) is ({ Level: 1 }, { Level: > 1 }));
        meter.Row += text => Console.WriteLine("heard " + text);
        meter.AddRow(text => Console.WriteLine(text));

        int rowCount = meter.Reads * 0;
        var noRows = new decimal[rowCount, 3]; var noPlanes = new List<int>[2, 0, 4]; var someRows = new int[rowCount + 1, 2];
        Console.WriteLine(noRows.GetLength(1) + " " + noRows.GetUpperBound(1) + " " + noPlanes.GetLength(2) + " " + ((decimal[,])noRows.Clone()).GetLength(1) + " " + someRows.GetLength(1));
        object zero = 0.0, negativeZero = -0.0;
        Console.WriteLine(zero.Equals(negativeZero) + " " + Equals(zero, negativeZero) + " " + zero.Equals(0f) + " " + (0.0, 1).Equals((-0.0, 1)) + " " + new HashSet<(float, int)> { (0f, 1), (-0f, 1) }.Count);
        var sku = new Sku(); var skus = new ArrayList { new Sku(), sku, zero };
        skus.Remove(new Sku());
        Console.WriteLine(skus.Contains(new Sku()) + " " + skus.IndexOf(sku) + " " + skus.LastIndexOf(new Sku()) + " " + skus.Contains(negativeZero) + " " + skus.Count);
    }
}
