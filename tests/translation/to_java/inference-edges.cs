// In each case Java would infer other types than C# does.
using System; using System.Collections; using System.Collections.Generic; using System.Collections.ObjectModel; using System.Globalization;
using System.IO; using System.Linq; using System.Text; using System.Text.RegularExpressions; using System.Threading; using System.Threading.Tasks;
interface IS { string N { get; } } class Ba : IS { public string N => "b"; public decimal V = 1; public int K; public int? O; public byte By = 1;
public List<int> L = new(); } class D1 : Ba { } class D2 : Ba { }
class Case
{
    protected static string J<T>(IEnumerable<T> items) => string.Join(",", items);
    protected static void X(Action action) { try { action(); Console.WriteLine("ok"); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); } }
}
class Case1 : Case
{
    public static void Run()
    {
        Console.WriteLine(J(new[] { (1, "a"), (2, "b") }.Select(t => t.Item2 + t.Item1 * 2)));
        Console.WriteLine(new[] { new List<int> { 1 }, new List<int>() }.Sum(l => l.Count)); Console.WriteLine(new[] { new List<int> { 1 } }[0][0] + 1);
        foreach (var (a, b) in new[] { (1, 2m) }) Console.WriteLine(a + b);
        Console.WriteLine(new[] { (K: 1, V: 2.5m) }.ToDictionary(t => t.K, t => t.V)[1] * 2);
        Console.WriteLine(new KeyValuePair<int, string>[] { new(1, "a") }.First().Value.Length);
    }
}
class Case2 : Case
{
    public static void Run()
    {
        var rows = new[] { new { K = "a", N = 1, P = 1.5m }, new { K = "b", N = 2, P = 2m } }; var q = from r in rows join o in new[] { (K: "a", T: "A") }
        on r.K equals o.K into g from o in g.DefaultIfEmpty() orderby o.T, r.N descending select new { r.K, T = o.T ?? "-", V = r.N * r.P };
        Console.WriteLine(J(q));
    }
}
class Case3 : Case
{
    public static void Run()
    {
        var rows = new[] { new { K = "a", N = 1, P = 1.5m } };
        Console.WriteLine(rows.Aggregate((Min: int.MaxValue, Sum: 0m), (t, r) => (Math.Min(t.Min, r.N), t.Sum + r.P)));
    }
}
class Case4 : Case
{
    public static void Run()
    {
        var rows = new[] { new { K = "a", N = 1, P = 1.5m } };
        Console.WriteLine(J(rows.GroupBy(r => r.K, (k, g) => new { k, S = g.Sum(r => r.N), A = g.Average(r => r.P), L = g.Select(r => r.N).ToList() }).Select(x => x.k + x.S + x.A + x.L.Count)));
        Console.WriteLine(rows.Sum(r => r.N > 1 ? r.P : 0)); Console.WriteLine(rows.Max(r => r.K));
        Console.WriteLine(rows.ToDictionary(r => (r.K, r.N), r => r.P)[("a", 1)]);
        Console.WriteLine(rows.Select(r => (long)r.N).Sum() + rows.Sum(r => (short)r.N) + rows.Sum(r => (byte)r.N));
        Console.WriteLine(rows.Select(r => r.N > 1 ? (int?)r.N : null).Average()); Console.WriteLine(rows.OrderBy(r => (r.K, -r.N)).First().N);
    }
}
class Case5 : Case
{
    public static void Run()
    {
        List<List<int>> l = Enumerable.Range(0, 2).Select(i => new List<int>()).ToList(); l[0] = new List<int> { 1 }; Console.WriteLine(l.Count);
    }
}
class Case6 : Case
{
    public static void Run()
    {
        var l = Enumerable.Range(0, 2).Select(i => new List<int> { i }).ToList(); l.Add(new[] { 1 }.ToList()); Console.WriteLine(l.Count);
    }
}
class Case7 : Case
{
    public static void Run()
    {
        var l = Enumerable.Range(0, 2).Select(i => new Dictionary<string, int>()).ToList(); Console.WriteLine(l.Count);
        var h = l.Select(d => new HashSet<int>()).ToList(); Console.WriteLine(h.Count);
    }
}
class Case8 : Case
{
    public static void Run()
    {
        var l = new[] { 1, 2 }.Select(i => i > 1 ? (Ba)new D1() : new D2()).ToList(); Console.WriteLine(l.Count);
        List<IS> s = l.Select<Ba, IS>(b => b).ToList(); Console.WriteLine(s.Count);
    }
}
class Case9 : Case
{
    public static void Run()
    {
        var l = new[] { 1, 2 }.Select(i => Enumerable.Range(0, i)).ToList(); l.Add(new List<int>()); Console.WriteLine(l.Count);
        var o = l.Select(e => e.OrderBy(x => x)).ToList(); Console.WriteLine(o.Count);
    }
}
class Case10 : Case
{
    public static void Run()
    {
        var g = new[] { 1, 2 }.GroupBy(i => i % 2).ToDictionary(x => x.Key, x => x.Select(y => y * 2)); g[5] = new int[0]; Console.WriteLine(g.Count);
        var k = new[] { 1 }.GroupBy(i => i, i => new List<int>()).ToList(); Console.WriteLine(k.Count);
    }
}
class Case11 : Case
{
    public static void Run()
    {
        var l = new[] { "a" }.Select(s => s.Length > 0 ? null : s).ToList(); Console.WriteLine(l.Count);
        var n = new[] { 1 }.Select(i => (string)null).ToList(); Console.WriteLine(n.Count); var o = new[] { 1 }.Select(i => (object)i).ToList(); o.Add("s");
        var p = new[] { 1 }.Select(i => default(string)).ToList(); p.Add("x"); Console.WriteLine(o.Count);
    }
}
class Case12 : Case
{
    public static void Run()
    {
        var fs = new[] { 1, 2 }.Select(i => (Func<int, int>)(x => x * i)).ToList(); Console.WriteLine(fs[1](3));
        var gs = new[] { 1 }.Select<int, Func<int>>(i => () => i).ToArray(); Console.WriteLine(gs[0]());
        Console.WriteLine(fs.Aggregate((f, g) => x => g(f(x)))(5)); Console.WriteLine(fs.Aggregate(1, (v, f) => f(v)));
    }
}
class Case13 : Case
{
    public static void Run()
    {
        var a = new[] { 1, 2 }; var j = a.Join(new[] { 1L }, x => x, y => y, (x, y) => new List<long> { x + y }).ToList(); Console.WriteLine(j[0][0]);
        var z = a.Zip(a, (x, y) => new HashSet<int> { x, y }).ToList(); Console.WriteLine(z.Count); var lk = a.ToLookup(x => x, x => new List<int>());
        Console.WriteLine(lk[1].Count()); var gj = a.GroupJoin(a, x => x, y => y, (x, g) => g.Where(v => v > 0)).ToList(); Console.WriteLine(gj.Count);
        var gb = a.GroupBy(x => x, (k, g) => new List<int>(g)).ToList(); Console.WriteLine(gb.Count);
        var ac = a.Aggregate(new List<int>(), (t, x) => { t.Add(x); return t; }); Console.WriteLine(ac.Count);
        Console.WriteLine(a.Aggregate(new StringBuilder(), (s, x) => s.Append(x), s => s.ToString()));
    }
}
class Case14 : Case
{
    static List<T> Two<T>(T a, T b) => new List<T> { a, b }; static T Id<T>(T x) => x; static R Ap<T, R>(T x, Func<T, R> f) => f(x);
    class Bx<T> { public T V; public Bx<R> Map<R>(Func<T, R> f) => new Bx<R> { V = f(V) }; } static Bx<T> Of<T>(T v) => new Bx<T> { V = v };
    public static void Run()
    {
        var l = Two(new List<int>(), new List<int>()); Console.WriteLine(l.Count); Console.WriteLine(Two(1, 2.5)[0]);
        Console.WriteLine(Two<Ba>(new D1(), new D2()).Count); Two(new Ba(), new D1()).Add(new D2()); Console.WriteLine(Ap(1, x => x + 1));
        Console.WriteLine(Ap(1, x => x * 1.5m)); Console.WriteLine(Math.Max(Ap(1, x => x), 2));
        Console.WriteLine(new StringBuilder().Append(Ap(1, x => 'c')).Append(Id(2))); var b = Of(new List<int>()).Map(x => new Dictionary<int, int>());
        b.V[1] = 2; Console.WriteLine(b.V.Count); var w = Of(new List<int>()); w.V = new[] { 1 }.ToList();
        Console.WriteLine(Of(new List<int>()).Map(x => x.Count).V); long n = Id(4); Console.WriteLine(n); decimal m = Ap("s", s => s.Length);
        Console.WriteLine(m); Console.WriteLine(Id(1000) == Id(1000)); Console.WriteLine(Id("a") + Id(1) + Id(2)); Console.WriteLine(Id(1) + Id(2) + "s");
    }
}
class Case15 : Case
{
    public static void Run()
    {
        bool c = DateTime.MinValue.Year > 0; object o = c ? 1 : "s"; Console.WriteLine(o); object p = c ? (object)1 : 2.5; Console.WriteLine(p);
        Console.WriteLine(c ? 1 : 2.5); Console.WriteLine(c ? (int?)null : 1); Console.WriteLine((c ? new D1() : new Ba()).N);
        Console.WriteLine((c ? new List<int>() : null).Count); IEnumerable<int> e = c ? new[] { 1 } : new List<int>(); Console.WriteLine(e.Count());
        Console.WriteLine("" + (c ? 'a' : 'b') + (c ? (byte)1 : 2) + (c ? 1u : 2) + (c ? 0 : 'x')); decimal m = c ? 1 : 0.5m; Console.WriteLine(m);
        long? z = c ? 1 : null; Console.WriteLine(z); Console.WriteLine(c switch { true => 1, false => 2L }); object sw = c switch { true => 1, _ => 2.5m };
        Console.WriteLine(sw.GetType().Name); object so = 1 switch { 1 => 1, 2 => 'c', _ => "s" }; Console.WriteLine(so.GetType().Name);
        Console.WriteLine(string.Format("{0}{1}", c ? 1 : 0.5f, c ? null : ""));
    }
}
class Case16 : Case
{
    public static void Run()
    {
        var a = new[] { 3, 1 }; Console.WriteLine(a.Aggregate((Lo: 9, Hi: 0), (t, x) => (Math.Min(t.Lo, x), Math.Max(t.Hi, x))).Hi);
    }
}
class Case17 : Case
{
    public static void Run()
    {
        var s = new[] { 1, 2, 3 }.Chunk(2).Select(c => c.Sum()).ToArray(); Console.WriteLine(J(s));
        var m = Enumerable.Range(0, 2).Select(i => Enumerable.Range(0, 2).Select(j => i * j * 1.0).ToArray()).ToArray(); Console.WriteLine(m[1][1]);
        var ls = Enumerable.Range(0, 2).Select(i => new List<int> { i }).ToArray(); Console.WriteLine(ls[1][0] + 1);
        Console.WriteLine(Enumerable.Range(0, 2).Select(i => (i, 2m)).ToArray()[1].Item2 * 2);
        Console.WriteLine(Enumerable.Range(0, 2).Select(i => (i, 2m)).ToArray().Sum(t => t.Item2));
        Console.WriteLine(Array.Empty<(int A, int B)>().Sum(t => t.A));
        Console.WriteLine(new List<(int A, int B)> { (1, 2) }.ToArray().Select(t => t.A + t.B).First());
        Console.WriteLine(Array.ConvertAll(s, x => (x, x))[0].Item1 + 1);
        foreach (var t in new List<(int A, int B)> { (1, 2) }.ToArray()) Console.WriteLine(t.A);
    }
}
class Program
{
    static void Main()
    {
        Case1.Run(); Case2.Run(); Case3.Run(); Case4.Run(); Case5.Run(); Case6.Run(); Case7.Run(); Case8.Run(); Case9.Run(); Case10.Run(); Case11.Run();
        Case12.Run(); Case13.Run(); Case14.Run(); Case15.Run(); Case16.Run(); Case17.Run();
    }
}
