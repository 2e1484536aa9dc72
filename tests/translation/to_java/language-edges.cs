// Each case is a corner of the language in which a plain translation prints something else or does not compile.
using System; using System.Collections; using System.Collections.Generic; using System.Collections.ObjectModel; using System.Globalization;
using System.IO; using System.Linq; using System.Text; using System.Text.RegularExpressions; using System.Threading; using System.Threading.Tasks;
class Case
{
    protected static string J<T>(IEnumerable<T> items) => string.Join(",", items);
    protected static void X(Action action) { try { action(); Console.WriteLine("ok"); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); } }
}
class Case1 : Case
{
    class B<T> { public T V; } static int One(string s) => s.Length; static int Two(string s) => 2;
    public static void Run()
    {
        foreach (var f in new Func<string,int>[] { One, Two, s => 3 }) Console.WriteLine(f("abcd"));
        var a = new Action<int>[2][] { new Action<int>[] { i => Console.WriteLine(i) }, null }; a[0][0](4); Func<int>[] g = { () => 1, () => 2 };
        Console.WriteLine(g[1]());
    }
}
class Case2 : Case
{
    record A(int X) { public sealed override string ToString() => "A" + X; } record B(int X, int Y) : A(X);
    public static void Run()
    {
        Console.WriteLine(new B(1, 2));
    }
}
class Case3 : Case
{
    record A(int X, string S) { protected virtual bool PrintMembers(StringBuilder sb) { sb.Append("X=").Append(X); return true; } }
    record B(int X, int Y) : A(X, "s");
    public static void Run()
    {
        Console.WriteLine(new A(1, "secret")); Console.WriteLine(new B(1, 2));
    }
}
class Case4 : Case
{
    record A(List<int> L) { protected A(A o) { L = new List<int>(o.L); Console.WriteLine("copy"); } }
    public static void Run()
    {
        var a = new A(new List<int> { 1 }); var b = a with { }; b.L.Add(2); Console.WriteLine(a.L.Count); Console.WriteLine(a);
    }
}
class Case5 : Case
{
    record struct R(int X, double Y); readonly record struct Q(decimal M, string S);
    public static void Run()
    {
        var a = new R(1, 0.0); var b = a; b.X++; Console.WriteLine(a + " " + b); Console.WriteLine(a == new R(1, -0.0));
        Console.WriteLine(new Q(1.0m, null) == new Q(1.00m, null)); Console.WriteLine(default(Q));
    }
}
class Case6 : Case
{
    class M : IFormattable { public override string ToString() => "plain"; public string ToString(string f, IFormatProvider p) => "fmt" + f; }
    public static void Run()
    {
        var m = new M(); object o = m; Console.WriteLine("" + m); Console.WriteLine($"{m}"); Console.WriteLine($"{m:X}"); Console.WriteLine(m);
        Console.WriteLine(o.ToString()); Console.WriteLine(string.Format("{0}", m)); Console.WriteLine(string.Join(",", m, m));
        Console.WriteLine(new StringBuilder().Append(m)); Console.WriteLine(string.Concat(m, m)); Console.WriteLine((m, 1));
        Console.WriteLine(Convert.ToString(m));
    }
}
class Case7 : Case
{
    class K : IEquatable<K> { public int V; public bool Equals(K o) => o != null && o.V == V; }
    public static void Run()
    {
        var a = new K(); var b = new K(); Console.WriteLine(a.Equals(b)); Console.WriteLine(a.Equals((object)b)); Console.WriteLine(Equals(a, b));
        Console.WriteLine(new List<K> { a }.Contains(b)); Console.WriteLine(new[] { a }.Contains(b)); Console.WriteLine(Array.IndexOf(new[] { a }, b));
        Console.WriteLine(new List<K> { a }.LastIndexOf(b)); Console.WriteLine((a, 1).Equals((b, 1)));
        Console.WriteLine(new Queue<K>(new[] { a }).Contains(b));
    }
}
class Case8 : Case
{
    public static void Run()
    {
        double d = double.NaN; Console.WriteLine(d is double.NaN); Console.WriteLine(d switch { double.NaN => "nan", _ => "n" });
        Console.WriteLine((d, 1) == (d, 1)); Console.WriteLine((1, 2) == (1.5, 2)); Console.WriteLine((0.0, 1) == (-0.0, 1));
    }
}
class Case9 : Case
{
    class N { public int V; public override bool Equals(object o) => true; public override int GetHashCode() => 1; }
    public static void Run()
    {
        Console.WriteLine((new N(), 1) == (new N(), 1));
    }
}
class Case10 : Case
{
    [System.Diagnostics.Conditional("TRACE_ALL")] static void Log(string s) { Console.WriteLine(s); } static string Arg() { Console.WriteLine("arg");
    return "x"; }
    public static void Run()
    {
        Log(Arg()); Console.WriteLine("done");
    }
}
class Case11 : Case
{
    static void W(object v, [System.Runtime.CompilerServices.CallerArgumentExpression("v")] string t = null, [System.Runtime.CompilerServices.CallerMemberName] string m = "") => Console.WriteLine(t + m);
    public static void Run()
    {
        W(1 + 2);
    }
}
class Case12 : Case
{
    static void W([System.Runtime.CompilerServices.CallerLineNumber] int n = 0) => Console.WriteLine(n > 0);
    public static void Run()
    {
        W();
    }
}
class Case13 : Case
{
    [ThreadStatic] static int n;
    public static void Run()
    {
        n = 5; var t = new Thread(() => Console.WriteLine(n)); t.Start(); t.Join();
    }
}
class Case14 : Case
{
    enum S : byte { A = 1, B = 200 } [Flags] enum F { A = 1, B = 2, C = 4, AB = 3 } enum G { A = 1, B = 2 }
    public static void Run()
    {
        Console.WriteLine(S.B.ToString("X")); Console.WriteLine((F.A | F.B | F.C).ToString("G")); Console.WriteLine($"{S.A:D} {F.C:d} {(F)0}");
        Console.WriteLine(Convert.ToInt32(S.B));
    }
}
class Case15 : Case
{
    enum G { A, B }
    public static void Run()
    {
        Console.WriteLine(Enum.Format(typeof(G), G.B, "D"));
    }
}
class Case16 : Case
{
    enum G { A, B }
    public static void Run()
    {
        Console.WriteLine(Enum.TryParse(typeof(G), "B", out object o) + " " + o); Console.WriteLine(J(Enum.GetValues(typeof(G)).Cast<int>()));
        foreach (int i in Enum.GetValues(typeof(G))) Console.WriteLine(i); Console.WriteLine(Enum.GetValues(typeof(G)).Length);
    }
}
class Case17 : Case
{
    enum G { A, B } enum H2 { X, Y }
    public static void Run()
    {
        object o = G.B; Console.WriteLine(o.Equals(1)); Console.WriteLine(o is int); Console.WriteLine((int)o); Console.WriteLine(o is Enum);
        Console.WriteLine(G.A.Equals(H2.X)); Console.WriteLine(J(new[] { 0, 1 }.Cast<G>())); Console.WriteLine(G.B.GetHashCode());
        Console.WriteLine(G.A.CompareTo(G.B)); Console.WriteLine("s" is IComparable); Console.WriteLine(o is IComparable);
    }
}
class Case18 : Case
{
    class Buf<T> { T[] items = new T[2]; public T[] Items => items; public void Set(int i, T v) { items[i] = v; }
    public T[] ToArray() => (T[])items.Clone(); }
    public static void Run()
    {
        var b = new Buf<int>(); b.Set(1, 4); Console.WriteLine(J(b.ToArray()));
    }
}
class Case19 : Case
{
    class Grid<T> { T[,] c; public Grid(int r, int k) { c = new T[r, k]; } public T this[int r, int k] { get => c[r, k]; set => c[r, k] = value; }
    public int Rows => c.GetLength(0); }
    public static void Run()
    {
        var g = new Grid<decimal>(2, 2); g[1, 1] += 2.5m; Console.WriteLine(g[0, 0] + " " + g[1, 1] + " " + g.Rows); var h = new Grid<int>(1, 1); h[0, 0]++;
        Console.WriteLine(h[0, 0]);
    }
}
class Case20 : Case
{
    static T[][] Split<T>(T[] a) { var r = new T[2][]; r[0] = a.Take(1).ToArray(); r[1] = a.Skip(1).ToArray(); return r; }
    public static void Run()
    {
        Console.WriteLine(Split(new[] { "a", "b" })[1][0]);
    }
}
class Case21 : Case
{
    static async IAsyncEnumerable<int> N() { for (int i = 0; i < 3; i++) { await Task.Delay(1); yield return i; } }
    static async Task R() { await foreach (var i in N()) Console.WriteLine(i); }
    public static void Run()
    {
        R().Wait();
    }
}
class Case22 : Case
{
    class D : IAsyncDisposable { public async ValueTask DisposeAsync() { await Task.Yield(); Console.WriteLine("bye"); } }
    static async Task R() { await using var d = new D(); Console.WriteLine("in"); }
    public static void Run()
    {
        R().GetAwaiter().GetResult();
    }
}
class Case23 : Case
{
    public static void Run()
    {
        object o = new List<int> { 1 }; Console.WriteLine(o is List<int>); Console.WriteLine(o is List<string>);
        Console.WriteLine(o is IEnumerable<int> e ? e.Sum() : -1); Console.WriteLine(o is IEnumerable<object>); Console.WriteLine(o as IList<long> == null);
        object s = new List<string> { "a" }; Console.WriteLine(s is IEnumerable<object>); Console.WriteLine(s is IList<object>);
        Console.WriteLine(new[] { "a" } is IEnumerable<string>); object arr = new[] { 1 }; Console.WriteLine(arr is IEnumerable<int>);
        Console.WriteLine(arr is List<int>); Console.WriteLine((object)"x" is IEnumerable<char>);
    }
}
class Case24 : Case
{
    abstract class Ev { } class Made<T> : Ev { public T V; }
    public static void Run()
    {
        Ev e = new Made<int> { V = 1 }; Console.WriteLine(e is Made<string>); Console.WriteLine(e is Made<int> m ? m.V : 0);
    }
}
class Case25 : Case
{
    static string K<T>(object o) => o is T ? "y" : "n";
    public static void Run()
    {
        Console.WriteLine(K<List<int>>(new List<string>()));
        Console.WriteLine(new object[] { new List<int>(), new List<string>() }.OfType<List<int>>().Count());
    }
}
class Case26 : Case
{
    public static void Run()
    {
        Console.WriteLine(typeof(List<int>) == typeof(List<string>)); Console.WriteLine(typeof(List<int>).Name); Console.WriteLine(typeof(IList<int>).Name);
        Console.WriteLine(typeof(Dictionary<string,int>)); Console.WriteLine(typeof(int?).Name); Console.WriteLine(typeof(string[]).Name);
        Console.WriteLine(typeof(DateTime).FullName); Console.WriteLine(typeof(HashSet<int>).Name); Console.WriteLine(typeof(IEnumerable<int>).Name);
        Console.WriteLine(typeof(Func<int>).Name); Console.WriteLine(typeof(decimal).IsPrimitive); Console.WriteLine(typeof(object).Name);
        Console.WriteLine((1, 2).GetType().Name); Console.WriteLine(typeof(KeyValuePair<int,int>).Name); Console.WriteLine(typeof(float[]).Name);
    }
}
class Case27 : Case
{
    public static void Run()
    {
        X(() => { object o = null; int i = (int)o; }); X(() => { object o = 1L; int i = (int)o; }); X(() => { object o = 1; decimal i = (decimal)o; });
        X(() => { object o = null; var i = (decimal)o; }); X(() => { object o = null; var i = (DateTime)o; }); X(() => { Exception e = null; throw e; });
    }
}
class Case28 : Case
{
    public static void Run()
    {
        var a = new[] { 1, 2, 3 }; int i = 0; (i, a[i]) = (2, 9); Console.WriteLine(J(a)); (a[0], a[2]) = (a[2], a[0]); Console.WriteLine(J(a));
        (int x, int y) = (1, 2); (x, y) = (y, x + y); Console.WriteLine(x + " " + y);
    }
}
class Case29 : Case
{
    class Nd { public Nd Next; public int V; }
    public static void Run()
    {
        var a = new Nd { V = 1 }; var h = a; a.Next = a = new Nd { V = 2 }; Console.WriteLine(h.Next?.V + " " + a.Next?.V);
        a = new Nd { V = a.V + 1, Next = a }; Console.WriteLine(a.Next.V); Nd z = null; z?.V = 4; a?.V += 3; Console.WriteLine(a.V);
    }
}
class Case30 : Case
{
    struct C { public int N; public int Inc() => ++N; public int Auto { get; set; } } class H1 { public readonly C R; public C F; public C Pr { get; set;
    } public static readonly C SR; } static void In(in C c) { c.Inc(); Console.WriteLine(c.N); }
    public static void Run()
    {
        var h = new H1(); h.R.Inc(); h.F.Inc(); h.Pr.Inc(); H1.SR.Inc(); Console.WriteLine($"{h.R.N}{h.F.N}{h.Pr.N}{H1.SR.N}");
        var l = new List<C> { new C() }; l[0].Inc(); Console.WriteLine(l[0].N); var a = new C[2]; a[0].Inc(); a[1].Auto++;
        Console.WriteLine(a[0].N + " " + a[1].N + a[0].Auto + a[1].Auto); In(h.F); Console.WriteLine(h.F.N); foreach (var c in a) { c.Inc();
        Console.WriteLine(c.N); } C? n = new C(); n.Value.Inc(); n?.Inc(); Console.WriteLine(n.Value.N);
    }
}
class Case31 : Case
{
    interface I { void Inc(); int N { get; } } struct C : I { public int N { get; private set; } public void Inc() { N++; } }
    public static void Run()
    {
        var c = new C(); I i = c; i.Inc(); I j = i; j.Inc(); Console.WriteLine(c.N + " " + i.N); ((C)i).Inc(); Console.WriteLine(i.N); object o = c; c.Inc();
        Console.WriteLine(((C)o).N); var l = new List<I> { c }; l[0].Inc(); Console.WriteLine(l[0].N + " " + c.N); Action a = c.Inc; a();
        Console.WriteLine(c.N); var k = i as C?; i.Inc(); Console.WriteLine(k.Value.N);
    }
}
class Case32 : Case
{
    struct C { public int N; } struct W { public C In; }
    public static void Run()
    {
        var a = new C[1]; var b = (C[])a.Clone(); a[0].N = 1; Console.WriteLine(b[0].N); var w = new W[2]; w[0].In.N = 3; Console.WriteLine(w[1].In.N);
        var t = (c: new C(), k: 1); var u = t; t.c.N = 7; Console.WriteLine(u.c.N + " " + t.c.N); var q = a.Select(x => { x.N++; return x; }).ToList();
        Console.WriteLine(a[0].N + " " + q[0].N); var an = new { V = a[0] }; a[0].N = 50; Console.WriteLine(an.V.N);
        var d = new Dictionary<int, C> { [1] = a[0] }; d.TryGetValue(1, out var got); got.N = 9; Console.WriteLine(d[1].N); var (cc, _) = t; cc.N = 100;
        Console.WriteLine(t.c.N);
    }
}
class Case33 : Case
{
    interface I { string N(); string D() => "def" + N(); static int Z = 3; } class A : I { public string N() => "A"; }
    class B : A { public new string N() => "B"; public string D() => "own"; } class C : A, I { public new string N() => "C"; }
    class V { public virtual string N() => "V"; } class W : V { public new virtual string N() => "W"; }
    class Y : W { public override string N() => "Y" + base.N(); }
    public static void Run()
    {
        Console.WriteLine(((I)new B()).N() + ((I)new C()).N() + ((A)new C()).N() + ((I)new B()).D() + ((V)new Y()).N() + ((W)new Y()).N() + I.Z);
    }
}
class Case34 : Case
{
    static string F(object o) => "o"; static string F(long l) => "l"; static string F(decimal d) => "m"; static string F(params int[] a) => "p";
    static string F(string s) => "s"; static string F(int? n, int k = 0) => "n"; static string G<T>(T t) => F(t);
    static string Q(IEnumerable<int> e) => "e"; static string Q<T>(T e) => "t"; static string U(uint u) => "u"; static string U(long u) => "l";
    static string U(byte b) => "b"; static string U(int i) => "i";
    public static void Run()
    {
        Console.WriteLine(F(1) + F('c') + F(1.0) + F(1UL) + G("s") + F() + F((short)1) + F(1, 2) + Q(new List<int>()) + U(1u) + U(1L) + U((byte)1) + U((ushort)1));
    }
}
class Case35 : Case
{
    static int Sum(params List<int> a) => a.Sum(); static int Cnt(params IEnumerable<string> a) => a.Count();
    public static void Run()
    {
        Console.WriteLine(Sum(1, 2)); Console.WriteLine(Cnt("a"));
    }
}
class Case36 : Case
{
    public static void Run()
    {
        int? a = null, b = 3; Console.WriteLine(a + b); Console.WriteLine(a < b); Console.WriteLine(!(a >= b)); Console.WriteLine(a == null);
        Console.WriteLine(a + "x"); a++; Console.WriteLine(a); b += 2; Console.WriteLine(b); Console.WriteLine(a ?? b ?? 0); Console.WriteLine(-b);
        bool? t = null; Console.WriteLine(t == true); Console.WriteLine(t & false); Console.WriteLine(!t); Console.WriteLine(t ^ true); decimal? m = b;
        Console.WriteLine(m / 2); long? l = b; Console.WriteLine(l == b); Console.WriteLine(a.Equals(null)); Console.WriteLine(Nullable.Compare(a, b));
    }
}
class Case37 : Case
{
    struct M { public decimal V; public static implicit operator M(decimal d) => new M { V = d }; public static implicit operator decimal(M m) => m.V;
    public static M operator +(M a, M b) => a.V + b.V + 100; public override string ToString() => "M" + V; }
    public static void Run()
    {
        M m = 1; m += 2; Console.WriteLine(m.ToString()); Console.WriteLine(m * 2); Console.WriteLine(m > 1); M? n = null; Console.WriteLine(n + m == null);
        decimal? d = n; Console.WriteLine(d); Console.WriteLine(Math.Round(m, 1)); Console.WriteLine((int)m); m++; Console.WriteLine(m.ToString());
        Console.WriteLine(-m);
    }
}
class Case38 : Case
{
    class M { public string V; public static implicit operator string(M m) => m.V; public override string ToString() => "ts"; }
    public static void Run()
    {
        var m = new M { V = "imp" }; Console.WriteLine("a" + m); Console.WriteLine($"{m}"); Console.WriteLine(m); Console.WriteLine(m == "imp");
        string s = "z"; s += m; Console.WriteLine(s);
    }
}
class Case39 : Case
{
    class M { public static bool operator ==(M a, M b) => true; public static bool operator !=(M a, M b) => false;
    public override bool Equals(object o) => false; public override int GetHashCode() => 0; } static bool Eq<T>(T a, T b) where T : class => a == b;
    public static void Run()
    {
        var m = new M(); Console.WriteLine(m == null); Console.WriteLine(m is null); Console.WriteLine(m is not null); Console.WriteLine((object)m == null);
        Console.WriteLine(Eq(m, new M())); Console.WriteLine(m ?? null); Console.WriteLine(Eq("a", new string('a', 1)));
        Console.WriteLine((m, 1) == (new M(), 1)); Console.WriteLine(m switch { null => 0, _ => 1 }); Console.WriteLine(Equals(m, m));
        Console.WriteLine(new List<M> { m }.Contains(m)); Console.WriteLine(EqualityComparer<M>.Default.Equals(m, m));
    }
}
class Case40 : Case
{
    public static void Run()
    {
        var fs = new List<Func<int>>(); for (int i = 0; i < 2; i++) { int j = i; fs.Add(() => i * 10 + j++); }
        foreach (var k in new[] { 5, 6 }) fs.Add(() => k); int n = 0; while (int.TryParse("12".Substring(n++, n > 2 ? 0 : 1), out var v)) fs.Add(() => v);
        Console.WriteLine(J(fs.Select(f => f()))); Console.WriteLine(J(fs.Select(f => f())));
    }
}
class Case41 : Case
{
    public static void Run()
    {
        void Show() => Console.WriteLine("x"); int total; void Init() { total = 4; } Init(); Console.WriteLine(total); Func<int, int> f = null;
        f = x => x == 0 ? 1 : x * f(x - 1); Console.WriteLine(f(5)); Func<int, int> an = delegate (int x) { return x; }; Console.WriteLine(an(1));
    }
}
class Case42 : Case
{
    delegate void Adj(ref decimal d); delegate bool Try<T>(string s, out T v); static event Func<int> E;
    public static void Run()
    {
        Adj a = (ref decimal d) => d += 1; a += (ref decimal d) => d *= 2; decimal v = 1; a(ref v); Console.WriteLine(v); Try<int> t = int.TryParse;
        Console.WriteLine(t("4", out var n) + "" + n); E += () => 1; E += () => 2; Console.WriteLine(E());
        foreach (Func<int> f in E.GetInvocationList()) Console.WriteLine(f()); Console.WriteLine(E.GetInvocationList().Length);
    }
}
class Case43 : Case
{
    static void A() { } class O { public void M() { } }
    public static void Run()
    {
        Action a = A, b = A; Console.WriteLine(a == b); Console.WriteLine(a.Equals(b)); var o = new O(); var set = new HashSet<Action> { o.M };
        Console.WriteLine(set.Add(o.M));
    }
}
class Case44 : Case
{
    static void A() { Console.WriteLine("a"); }
    public static void Run()
    {
        Action a = A; Delegate d = Delegate.Combine(a, a); ((Action)d)();
    }
}
class Case45 : Case
{
    public static void Run()
    {
        var e = new List<int> { 1 }.GetEnumerator(); Console.WriteLine(e.Current); while (e.MoveNext()) Console.WriteLine(e.Current);
        Console.WriteLine(e.Current);
    }
}
class Case46 : Case
{
    public static void Run()
    {
        var d = new Dictionary<string, int> { ["a"] = 1 }; var e = d.GetEnumerator(); while (e.MoveNext()) Console.WriteLine(e.Current.Key);
        IDictionaryEnumerator h = new Hashtable { { 1, 2 } }.GetEnumerator(); while (h.MoveNext()) Console.WriteLine(h.Key + "" + h.Value);
    }
}
class Case47 : Case
{
    class Bag { public En GetEnumerator() => new En(); public struct En { int i; public int Current => i; public bool MoveNext() => ++i < 3; } }
    public static void Run()
    {
        foreach (var i in new Bag()) Console.WriteLine(i);
    }
}
class Case48 : Case
{
    class L : IList<int> { List<int> l = new List<int>(); public int this[int i] { get => l[i]; set => l[i] = value; } public int Count => l.Count;
    public bool IsReadOnly => false; public void Add(int x) => l.Add(x * 2); public void Clear() => l.Clear();
    public bool Contains(int x) => l.Contains(x); public void CopyTo(int[] a, int i) => l.CopyTo(a, i);
    public IEnumerator<int> GetEnumerator() => l.GetEnumerator(); public int IndexOf(int x) => l.IndexOf(x);
    public void Insert(int i, int x) => l.Insert(i, x); public bool Remove(int x) => l.Remove(x); public void RemoveAt(int i) => l.RemoveAt(i);
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator(); }
    public static void Run()
    {
        IList<int> l = new L { 1, 2 }; l.Add(3); Console.WriteLine(J(l) + l.Count + l[1]);
    }
}
class Case49 : Case
{
    class L : IReadOnlyList<string> { string[] a = { "x", "y" }; public string this[int i] => a[i]; public int Count => a.Length;
    public IEnumerator<string> GetEnumerator() => ((IEnumerable<string>)a).GetEnumerator(); IEnumerator IEnumerable.GetEnumerator() => a.GetEnumerator();
    }
    public static void Run()
    {
        IReadOnlyList<string> l = new L(); Console.WriteLine(l.Count + l[1] + J(l)); IReadOnlyCollection<string> c = new L(); Console.WriteLine(c.Count);
    }
}
class Case50 : Case
{
    class Ks : KeyedCollection<string, Tuple<string, int>> { protected override string GetKeyForItem(Tuple<string, int> t) => t.Item1; }
    public static void Run()
    {
        var k = new Ks { Tuple.Create("a", 1) }; Console.WriteLine(k["a"].Item2 + " " + k.Contains("b") + k[0]); X(() => k.Add(Tuple.Create("a", 2)));
    }
}
class Case51 : Case
{
    class Cs : CollectionBase { public void Add(string s) { List.Add(s); } public string this[int i] { get { return (string)InnerList[i]; } } }
    public static void Run()
    {
        var c = new Cs(); c.Add("a"); foreach (string s in c) Console.WriteLine(s + c.Count + c[0]);
    }
}
class Case52 : Case
{
    class Ls : List<int> { public new void Add(int x) { base.Add(x * 2); } public override string ToString() => "Ls" + Count; }
    class Dd : Dictionary<string, decimal> { public Dd() : base(StringComparer.OrdinalIgnoreCase) { }
    public new decimal this[string k] { get => TryGetValue(k, out var v) ? v : 0; set => base[k] = value; } }
    public static void Run()
    {
        var l = new Ls { 1 }; ((List<int>)l).Add(1); Console.WriteLine(J(l) + l); var d = new Dd(); d["a"] += 2; d["A"] += 1; Console.WriteLine(J(d));
    }
}
class Case53 : Case
{
    class Vm : System.ComponentModel.INotifyPropertyChanged { public event System.ComponentModel.PropertyChangedEventHandler PropertyChanged; int n;
    public int N { get => n; set { n = value; PropertyChanged?.Invoke(this, new System.ComponentModel.PropertyChangedEventArgs(nameof(N))); } } }
    public static void Run()
    {
        var v = new Vm(); v.PropertyChanged += (s, e) => Console.WriteLine(e.PropertyName); v.N = 1; System.ComponentModel.INotifyPropertyChanged i = v;
        i.PropertyChanged += (s, e) => Console.WriteLine("2"); v.N = 2;
    }
}
class Case54 : Case
{
    public static void Run()
    {
        var o = new ObservableCollection<string>();
        o.CollectionChanged += (s, e) => Console.WriteLine(e.Action + " " + e.NewItems?[0] + e.OldItems?.Count + e.NewStartingIndex); o.Add("a");
        o.Remove("a");
    }
}
class Case55 : Case
{
    class Ob : IObserver<int> { public void OnNext(int v) => Console.WriteLine(v); public void OnError(Exception e) { }
    public void OnCompleted() => Console.WriteLine("end"); } class Src : IObservable<int> { public IDisposable Subscribe(IObserver<int> o) { o.OnNext(1);
    o.OnCompleted(); return null; } }
    public static void Run()
    {
        IObservable<int> s = new Src(); using (s.Subscribe(new Ob())) { }
    }
}
class Case56 : Case
{
    class V : IComparable<V>, IComparable { public int N; public int CompareTo(V o) => N - o.N; public int CompareTo(object o) => CompareTo((V)o);
    public override string ToString() => "" + N; } static T Mx<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
    static int Cm<T>(T a, T b) where T : IComparable => a.CompareTo(b);
    public static void Run()
    {
        Console.WriteLine(Mx(new V { N = 1 }, new V { N = 2 })); Console.WriteLine(Mx("a", "B")); Console.WriteLine(Cm('a', 'd'));
        Console.WriteLine(Cm((byte)1, (byte)9)); Console.WriteLine(Cm(1.5m, 1.50m)); var al = new ArrayList { new V { N = 3 }, new V() }; al.Sort();
        Console.WriteLine(al[0]); X(() => new List<object> { new object(), new object() }.Sort()); X(() => new ArrayList { 1, "a" }.Sort());
        X(() => ((IComparable)1).CompareTo("a"));
    }
}
class Case57 : Case
{
    static class Cnt<T> { public static int N; static Cnt() { Console.WriteLine("init " + typeof(T).Name); } } class A { public static int X = B.Y + 1; }
    class B { public static int Y = A.X + 1; } class Or { public static int F = S + 1; public static int S = 5;
    public static readonly string T = U + "t"; public static readonly string U = "u"; public static readonly int V = W * 2;
    public static readonly int W = 4; public static decimal D1 = D2 + 1; public static decimal D2 = 3; }
    public static void Run()
    {
        Cnt<int>.N++; Cnt<string>.N += 2; Cnt<List<int>>.N += 4; Console.WriteLine(Cnt<int>.N + " " + Cnt<List<string>>.N);
        Console.WriteLine(A.X + " " + B.Y); Console.WriteLine(Or.F + Or.T + Or.V + Or.D1);
    }
}
class Case58 : Case
{
    class Or { public static readonly string T = U + "t"; public static readonly string U = "u"; public static readonly int V = W * 2;
    public static readonly int W = 4; }
    public static void Run()
    {
        Console.WriteLine(Or.T + Or.V);
    }
}
class Case59 : Case
{
    class Sg { public static readonly Sg I = new Sg(); static readonly int Limit = 10; static decimal Rate = 2; static readonly string Nm = "n";
    public int L = Limit; public decimal R = Rate; public string N; Sg() { N = Nm + "!"; } }
    public static void Run()
    {
        Console.WriteLine(Sg.I.L + " " + Sg.I.R + Sg.I.N);
    }
}
class Case60 : Case
{
    class E1 : Exception { } class E2 : ApplicationException { public E2(string m, Exception i) : base(m, i) { } }
    class E3<T> : Exception { public T V; } class E4 : Exception { public override string Message => "over " + base.Message; }
    public static void Run()
    {
        Console.WriteLine(new E1().Message); Console.WriteLine(new E4().Message); Console.WriteLine(new Exception(null).Message);
        Console.WriteLine(new ApplicationException().Message); Console.WriteLine(new E4().ToString()); Console.WriteLine(new Exception("").ToString());
        Console.WriteLine(new InvalidOperationException(null).Message); Console.WriteLine(new ArgumentException(null, "p").Message);
    }
}
class Case61 : Case
{
    public static void Run()
    {
        int v = 7; Console.WriteLine(v switch { < 0 => "n", 0 => "z", > 0 and <= 5 => "s", _ => "b" }); X(() => Console.WriteLine(v switch { 1 => "a" }));
        object o = 5L; Console.WriteLine(o switch { int i => "i", long l when l > 9 => "L", long => "l", _ => "?" }); Console.WriteLine(o is 5);
        Console.WriteLine(o is 5L); char c = 'e'; Console.WriteLine(c is >= 'a' and <= 'z'); switch (2.50m) { case 2.5m: Console.WriteLine("eq"); break; }
        switch ((long)v) { case 7: Console.WriteLine("seven"); break; }
    }
}
class Case62 : Case
{
    public static void Run()
    {
        Console.WriteLine('a' + 1); Console.WriteLine((char)('a' + 1)); Console.WriteLine('a' + "b" + 'c'); Console.WriteLine('a' + 'b' + "c");
        Console.WriteLine(1 + 2 + "3" + 4 + 5); Console.WriteLine(7 / 2 * 2.0); Console.WriteLine(-7 % 3); Console.WriteLine(-7 >> 1);
        Console.WriteLine(1 << 33); Console.WriteLine(1f / 3); Console.WriteLine(1e15); Console.WriteLine(1e16f); Console.WriteLine(100 * 1.1);
        Console.WriteLine((decimal)1.1f); Console.WriteLine((float)0.1 + 0.2); Console.WriteLine(5 % 0.3); Console.WriteLine(-0.0);
        Console.WriteLine(1.10m * 2.0m); Console.WriteLine(1m / 3 * 3); Console.WriteLine(1e2m); Console.WriteLine(1.50e1m); Console.WriteLine(0.00m);
        Console.WriteLine(-0.0m); Console.WriteLine(10m / 4.00m); Console.WriteLine((int)-2.9m); Console.WriteLine(true ? 1 : 'a');
        Console.WriteLine(true ? 'a' : 0); Console.WriteLine(true ? 1 : 2.0m); Console.WriteLine(uint.MaxValue + 1L); Console.WriteLine(0b1010_1010);
        Console.WriteLine(sizeof(int));
    }
}
class Case63 : Case
{
    public static void Run()
    {
        HashSet<int> h = [1, 2, ..new[] { 2, 3 }]; IEnumerable<int> e = [1]; IReadOnlyList<string> r = ["a"]; Dictionary<string, int> d = [];
        int[][] j = [[1], [2, 3]]; List<decimal> m = [1, 2.5m]; Console.WriteLine(J(h) + J(e) + r[0] + d.Count + j[1][1] + J(m));
    }
}
class Case64 : Case
{
    public static void Run()
    {
        var an = new { A = 1, B = (string)null, C = new[] { 1 }, D = 2.50m, E = (int?)null, F = true }; Console.WriteLine(an);
        Console.WriteLine(new { X = 1 }.Equals(new { X = 1 })); Console.WriteLine(new { }); Console.WriteLine(new { X = 1 } == new { X = 1 });
    }
}
class Case65 : Case
{
    public static void Run()
    {
        Console.WriteLine(FormattableString.Invariant($"{1234.5:N1}"));
    }
}
class Case66 : Case
{
    public static void Run()
    {
        var sb = new StringBuilder(); sb.Append($"{1.5:F2}").AppendLine($" {2}"); sb.Append(CultureInfo.InvariantCulture, $"{3.5}"); Console.WriteLine(sb);
    }
}
class Case67 : Case
{
    partial class Pc { partial void On(int x); public void Go() { int i = 0; On(i++); Console.WriteLine(i); } }
    public static void Run()
    {
        new Pc().Go();
    }
}
class Case68 : Case
{
    class Lk { readonly System.Threading.Lock l = new(); public void Go() { lock (l) { Console.WriteLine("in"); } } }
    public static void Run()
    {
        new Lk().Go();
    }
}
class Case69 : Case
{
    public static void Run()
    {
        long t = 0; Parallel.For(0, 10, i => Interlocked.Add(ref t, i)); Parallel.ForEach(new[] { 1, 2 }, i => Interlocked.Add(ref t, i));
        Console.WriteLine(t);
    }
}
class Case70 : Case
{
    public static void Run()
    {
        DateTime? d = new DateTime(2024, 1, 1); d += TimeSpan.FromDays(1); Console.WriteLine(d); TimeSpan? t = null; t += TimeSpan.Zero;
        Console.WriteLine(t); Console.WriteLine(d - DateTime.MinValue > TimeSpan.Zero); Console.WriteLine(-(TimeSpan?)TimeSpan.FromHours(1));
        Console.WriteLine(d == null ? 0 : d.Value.Day); Console.WriteLine(d == new DateTime(2024, 1, 2)); DateTime? e = null; Console.WriteLine(d != e);
        Console.WriteLine((e ?? d)?.ToString("MM"));
    }
}
class Case71 : Case
{
    struct M { public decimal V; public M(decimal v) { V = v; } public static M operator +(M a, M b) => new M(a.V + b.V);
    public static M operator -(M a) => new M(-a.V); public static bool operator >(M a, M b) => a.V > b.V;
    public static bool operator <(M a, M b) => a.V < b.V; public static bool operator ==(M a, M b) => a.V == b.V;
    public static bool operator !=(M a, M b) => a.V != b.V; public override string ToString() => "M" + V; }
    public static void Run()
    {
        M? a = new M(1), b = null; a += new M(2); Console.WriteLine(a); Console.WriteLine(a + b); Console.WriteLine(a > b); Console.WriteLine(a == b);
        Console.WriteLine(b == null); Console.WriteLine(-a); Console.WriteLine(a != new M(3)); var d = new Dictionary<string, M> { ["a"] = new M(1) };
        d["a"] += new M(4); Console.WriteLine(d["a"]); Console.WriteLine(new[] { new M(1), new M(2) }.Aggregate((x, y) => x + y));
        Console.WriteLine(new[] { new M(1) }.Aggregate(default(M), (x, y) => x + y));
    }
}
class Case72 : Case
{
    static int F(int n) { for (;;) { if (n > 3) return n; n++; } } static int G(int n) { do { return n; } while (false); }
    static int Hh(int n) { while (false) { n++; } switch (n) { case 1: return 1; break; default: return 2; } }
    static int K(bool b) { switch (b) { case true: return 1; case false: return 0; } } static void L() { throw new Exception(); return; }
    static int M(int n) { try { return n; } finally { } } const int Z = 0; static int N() { for (int i = 0; Z > 0; i++) { return 1; }
    while (Z == 0) { return 2; } }
    public static void Run()
    {
        Console.WriteLine(F(1) + G(1) + Hh(1) + K(true) + M(1) + N());
    }
}
class Case73 : Case
{
    readonly struct Opt<T> { readonly T v; public bool Has { get; } Opt(T x) { v = x; Has = true; } public static Opt<T> None => default;
    public static implicit operator Opt<T>(T x) => x == null ? None : new Opt<T>(x); public Opt<R> Map<R>(Func<T, R> f) => Has ? f(v) : Opt<R>.None;
    public T Or(T d = default) => Has ? v : d; public R Match<R>(Func<T, R> s, Func<R> n) => Has ? s(v) : n();
    public override string ToString() => Has ? $"Some({v})" : "None"; } static Opt<int> Ps(string s) => int.TryParse(s, out var i) ? i : Opt<int>.None;
    public static void Run()
    {
        Console.WriteLine(Ps("4").Map(i => i * 2.5m)); Console.WriteLine(Ps("x").Or()); Console.WriteLine(Ps("x").Map(i => "s").Or() == null);
        Console.WriteLine(Ps("1").Match(i => i + 0.5, () => 0)); Console.WriteLine(Ps("1").Equals(Ps("1")));
        Console.WriteLine((new Opt<DateTime>[1])[0].Or().Year);
    }
}
class Case74 : Case
{
    public static void Run()
    {
        var rows = new[] { new { K = "a", N = 1, P = 1.5m }, new { K = "b", N = 2, P = 2m }, new { K = "a", N = 3, P = 0m } };
        var q = from r in rows join o in new[] { (K: "a", T: "A") }
        on r.K equals o.K into g from o in g.DefaultIfEmpty() orderby o.T, r.N descending select new { r.K, T = o.T ?? "-", V = r.N * r.P };
        Console.WriteLine(J(q));
        Console.WriteLine(J(rows.GroupBy(r => r.K, (k, g) => new { k, S = g.Sum(r => r.N), A = g.Average(r => r.P), L = g.Select(r => r.N).ToList() }).Select(x => x.k + x.S + x.A + x.L.Count)));
        Console.WriteLine(rows.Aggregate((Min: int.MaxValue, Sum: 0m), (t, r) => (Math.Min(t.Min, r.N), t.Sum + r.P)));
        Console.WriteLine(rows.Sum(r => r.N > 1 ? r.P : 0)); Console.WriteLine(rows.Max(r => r.K));
        Console.WriteLine(rows.ToDictionary(r => (r.K, r.N), r => r.P)[("b", 2)]);
        Console.WriteLine(rows.Select(r => (long)r.N).Sum() + rows.Sum(r => (short)r.N) + rows.Sum(r => (byte)r.N));
        Console.WriteLine(rows.Select(r => r.N > 1 ? (int?)r.N : null).Average()); Console.WriteLine(rows.OrderBy(r => (r.K, -r.N)).First().N);
    }
}
class Case75 : Case
{
    public static void Run()
    {
        var l = new List<long> { 1, 2 }; l.Remove(1); Console.WriteLine(l.Contains(2) + "" + l.IndexOf(2));
        var d = new Dictionary<long, decimal> { [1] = 1 }; int k = 1; Console.WriteLine(d.ContainsKey(k) + "" + d[k] + d.ContainsValue(1)); d.Remove(k);
        var h = new HashSet<double> { 1 }; Console.WriteLine(h.Contains(1)); var s = new List<short> { 1 }; s.Remove(1); var c = new List<char> { 'a' };
        c.Remove('a'); var b = new List<byte> { 5, 0 }; b.Remove(0); Console.WriteLine(J(b)); var n = new List<int?> { 1, null, 0 }; n.Remove(0);
        n.Remove(null); Console.WriteLine(J(n)); var o = new List<object> { 1, 0 }; o.Remove(0); Console.WriteLine(J(o));
        var i = new List<int> { 1000, 1000 }; Console.WriteLine(i[0] == i[1]); Console.WriteLine(new[] { 1L }.Contains(1)); var q = new Queue<int>(i);
        Console.WriteLine(q.Dequeue() == q.Peek()); var t = (1000, 1000); Console.WriteLine(t.Item1 == t.Item2); Func<int> f = () => 1000;
        Console.WriteLine(f() == f()); Console.WriteLine(i.First() == i.Last()); Console.WriteLine(i.Max() != i.Min()); Console.WriteLine(i[0].Equals(i[1]));
    }
}
class Case76 : Case
{
    class R : IDisposable { string n; public R(string n) { this.n = n; Console.WriteLine("+" + n); } public void Dispose() { Console.WriteLine("-" + n);
    } } class Bs : IDisposable { bool d; public void Dispose() { Dispose(true); GC.SuppressFinalize(this); }
    protected virtual void Dispose(bool x) { if (d) return; d = true; Console.WriteLine("base"); } public void Close() => Console.WriteLine("close");
    ~Bs() { } } class Dv : Bs { protected override void Dispose(bool x) { Console.WriteLine("dv"); base.Dispose(x); } }
    struct Sd : IDisposable { public int N; public void Dispose() { N++; Console.WriteLine("sd" + N); } }
    public static void Run()
    {
        using (R a = new R("a"), b = new R("b")) using (new R("c")) { Console.WriteLine("in"); } R n = null; using (n) { } for (int i = 0; i < 2;
        i++) { using var r = new R("l" + i); if (i == 0) continue; Console.WriteLine("body"); } var k = new R("k"); using (k) { k = null; }
        using (var d = new Dv()) d.Close(); var s = new Sd(); using (s) { } Console.WriteLine(s.N); IDisposable z = new R("z"); (z as R)?.Dispose();
    }
}
class Case77 : Case
{
    public static void Run()
    {
        int[,] g = { { 1, 2 }, { 3, 4 } }; int[][] j = { new[] { 1 }, new int[2] }; decimal[,] m = new decimal[2, 2]; m[0, 1] += 1.5m;
        var j2 = new decimal[2][]; Console.WriteLine(j2[0] == null); foreach (var v in g) Console.Write(v);
        Console.WriteLine(g.Cast<int>().Sum() + m.Cast<decimal>().Sum() + j.Sum(r => r.Length)); var dt = new DateTime[1, 1];
        Console.WriteLine(dt[0, 0].Year); Array.Clear(g, 0, g.Length); Console.WriteLine(g[1, 1]); var c = (int[,])g.Clone(); c[0, 0] = 9;
        Console.WriteLine(g[0, 0]); byte[] b = { 200, 1 };
        Console.WriteLine(b.Sum(x => x) + " " + b.Max() + J(b) + string.Join("-", b.Select(x => x.ToString("X2")))); Array.Sort(b); Console.WriteLine(b[0]);
        var ls = new List<int>[2]; ls[0] ??= new(); ls[0].Add(1); Array.Resize(ref b, 3); Console.WriteLine(b[^1] + J(b[1..]));
    }
}
class Case78 : Case
{
    public static void Run()
    {
        object[] vs = { 1, 2L, 1.5f, 2.5, 1.5m, 'c', "s", true, (byte)1, (short)2, 3u, new DateTime(2020, 1, 1), null, DayOfWeek.Friday, new[] { 1 }, (1, 2), TimeSpan.Zero, Guid.Empty };
        foreach (var v in vs) Console.WriteLine(v switch { null => "null", int or long => "whole", float or double or decimal => "real " + Convert.ToDecimal(v), string { Length: > 0 }
        s => s, DateTime { Year: 2020 }
        d => d.ToString("d"), Enum e => e.ToString(), Array a => "arr" + a.Length, IFormattable f => f.ToString(null, null), _ => v.GetType().Name });
    }
}
class Case79 : Case
{
    class Cf { public const int A = 1; public const string K = "k" + nameof(A); public const decimal D = 1.10m; public const double Pi = 22.0 / 7;
    public const long L = 1L << 40; public const char C = 'x'; public const uint U = 0xFFFFFFFF; public const byte B = 0x80;
    public const DayOfWeek W = DayOfWeek.Sunday; public const string N = null; }
    public static void Run()
    {
        string s = "kA"; switch (s) { case Cf.K: Console.WriteLine(1); break; case Cf.N: break; } switch ((byte)128) { case Cf.B: Console.WriteLine(2);
        break; } switch (Cf.L) { case 1L << 40: Console.WriteLine(3); break; } switch (Cf.W) { case DayOfWeek.Saturday: case Cf.W: Console.WriteLine(4);
        break; } switch (Cf.U) { case uint.MaxValue: Console.WriteLine(5); break; } const int Loc = 4; const string Ls = "q";
        switch (4) { case Loc: int z = 1; Console.WriteLine(z); break; case Loc + 1: z = 2; Console.WriteLine(z); break; }
        switch (Ls) { case Ls: Console.WriteLine(6); break; } Console.WriteLine(Cf.D * 2 + Cf.N + Cf.Pi);
    }
}
class Case80 : Case
{
    public static void Run()
    {
        var o = new { A = new { B = 1 }, L = new[] { new { X = 1m } }.ToList() }; o.L.Add(new { X = 2m }); Console.WriteLine(o.A + "" + o.L.Sum(x => x.X));
        var hs = new[] { new { K = 1.0m }, new { K = 1.00m } }.Distinct().Count(); Console.WriteLine(hs);
        var e = new[] { new { Name = "", Class = 1, ToString2 = 2, HashCode = 3, Notify = 4 } }.FirstOrDefault(x => x.Class > 5);
        Console.WriteLine(e?.Name ?? "nil"); object box = new { U = 3u, By = (byte)200, F = 1f, D = DateTime.MinValue, Ch = 'c', Lg = ulong.MaxValue };
        Console.WriteLine(box);
    }
}
class Case81 : Case
{
    static Func<A, R> Memo<A, R>(Func<A, R> f) { var c = new Dictionary<A, R>(); return a => c.TryGetValue(a, out var r) ? r : c[a] = f(a); }
    static Func<A, C> Then<A, B, C>(Func<A, B> f, Func<B, C> g) => x => g(f(x)); static T Retry<T>(Func<T> f) => f(); static void Retry(Action a) => a();
    static void Ov(Func<int, int> f) => Console.WriteLine("i"); static void Ov(Func<int, string> f) => Console.WriteLine("s");
    static void Pr(Predicate<int> p) => Console.WriteLine(p(1));
    public static void Run()
    {
        Func<int, long> fib = null; fib = Memo<int, long>(n => n < 2 ? n : fib(n - 1) + fib(n - 2)); Console.WriteLine(fib(50));
        Console.WriteLine(Then((int x) => x * 1.5m, d => d.ToString("F1"))(3)); Console.WriteLine(Retry(() => 1)); Retry(() => Console.WriteLine("a"));
        var l = new List<int>(); Retry(() => l.Add(1)); Console.WriteLine(Retry(() => l.Remove(1))); Ov(x => x); Ov(x => ""); Func<int, bool> f = x => x > 0;
        Pr(new Predicate<int>(f)); Pr(f.Invoke); Func<decimal, Func<decimal, decimal>> cur = a => b => a * b; Console.WriteLine(cur(2)(3));
        Console.WriteLine(new Func<int>(() => 4)()); Func<int, double> w = x => x; Console.WriteLine(w(1) / 2); Func<object> ob = () => 1;
        Console.WriteLine(ob()); Func<int, int> pick = l.Count > 0 ? x => 1 : x => 2; Console.WriteLine(pick(0));
        Action none = () => throw new Exception("t"); X(none); var ops = new (string N, Func<int, int> F)[] { ("d", x => x * 2) };
        Console.WriteLine(ops[0].F(2));
    }
}
class Case82 : Case
{
    record Or(int Id, IReadOnlyList<string> Tags, string[] A, IDictionary<string, decimal> D);
    public static void Run()
    {
        Console.WriteLine(new Or(1, new List<string>(), new string[0], new Dictionary<string, decimal>()));
        Console.WriteLine(new Or(1, new[] { "a" }, null, null));
    }
}
class Case83 : Case
{
    class Pe { public string N; public int A; public override bool Equals(object o) => o is Pe p && p.N == N; } class Ke { public int V;
    public override bool Equals(object o) => o is Ke k && k.V == V; public override int GetHashCode() => V; }
    public static void Run()
    {
        var h = new HashSet<Pe> { new Pe { N = "a" } }; Console.WriteLine(h.Contains(new Pe { N = "a" })); var k = new Ke { V = 1 };
        var d = new Dictionary<Ke, int> { [k] = 1 }; k.V = 2; Console.WriteLine(d.ContainsKey(k) + "" + d.ContainsKey(new Ke { V = 1 }) + d.Count); d[k] = 3;
        Console.WriteLine(d.Count); Console.WriteLine(new List<int> { 1 }.Equals(new List<int> { 1 })); Console.WriteLine(new[] { 1 }.Equals(new[] { 1 }));
        Console.WriteLine(Tuple.Create(1, 2) == Tuple.Create(1, 2));
        Console.WriteLine(new List<int> { 1 }.AsReadOnly().Equals(new List<int> { 1 }.AsReadOnly()));
        Console.WriteLine(new Collection<int> { 1 }.Equals(new Collection<int> { 1 }));
        Console.WriteLine(1.5.GetHashCode() + " " + 5L.GetHashCode() + " " + 'a'.GetHashCode() + " " + true.GetHashCode() + " " + (-1L).GetHashCode() + " " + ((short)-1).GetHashCode() + " " + uint.MaxValue.GetHashCode() + " " + new DateTime(2020, 1, 1).GetHashCode());
    }
}
class Case84 : Case
{
    class Bs { static Bs() { Console.WriteLine("sb"); } int f = L("bf"); public Bs() { Console.WriteLine("bc"); V(); } protected virtual void V() { }
    protected static int L(string s) { Console.WriteLine(s); return 0; } public static void St() => Console.WriteLine("st"); }
    class Dr : Bs { static int sf = L("dsf"); static Dr() { Console.WriteLine("sd"); } int g = L("df"); public int Pp { get; } = L("dp"); string n;
    public Dr() : this(L("arg")) { Console.WriteLine("d0"); } Dr(int x) { n = "n"; Console.WriteLine("d1"); }
    protected override void V() => Console.WriteLine("v" + n); } class Cn { public const int K = 1; public static readonly int R = 2;
    static Cn() { Console.WriteLine("cn"); } }
    public static void Run()
    {
        Dr.St(); Console.WriteLine(Cn.K); new Dr(); new Dr(); Console.WriteLine(Cn.R);
    }
}
class Program
{
    static void Main()
    {
        Case1.Run(); Case2.Run(); Case3.Run(); Case4.Run(); Case5.Run(); Case6.Run(); Case7.Run(); Case8.Run(); Case9.Run(); Case10.Run(); Case11.Run();
        Case12.Run(); Case13.Run(); Case14.Run(); Case15.Run(); Case16.Run(); Case17.Run(); Case18.Run(); Case19.Run(); Case20.Run(); Case21.Run();
        Case22.Run(); Case23.Run(); Case24.Run(); Case25.Run(); Case26.Run(); Case27.Run(); Case28.Run(); Case29.Run(); Case30.Run(); Case31.Run();
        Case32.Run(); Case33.Run(); Case34.Run(); Case35.Run(); Case36.Run(); Case37.Run(); Case38.Run(); Case39.Run(); Case40.Run(); Case41.Run();
        Case42.Run(); Case43.Run(); Case44.Run(); Case45.Run(); Case46.Run(); Case47.Run(); Case48.Run(); Case49.Run(); Case50.Run(); Case51.Run();
        Case52.Run(); Case53.Run(); Case54.Run(); Case55.Run(); Case56.Run(); Case57.Run(); Case58.Run(); Case59.Run(); Case60.Run(); Case61.Run();
        Case62.Run(); Case63.Run(); Case64.Run(); Case65.Run(); Case66.Run(); Case67.Run(); Case68.Run(); Case69.Run(); Case70.Run(); Case71.Run();
        Case72.Run(); Case73.Run(); Case74.Run(); Case75.Run(); Case76.Run(); Case77.Run(); Case78.Run(); Case79.Run(); Case80.Run(); Case81.Run();
        Case82.Run(); Case83.Run(); Case84.Run();
    }
}
