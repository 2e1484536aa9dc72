// Less usual members, and the failures of usual ones.
using System; using System.Collections; using System.Collections.Generic; using System.Collections.ObjectModel; using System.Globalization;
using System.IO; using System.Linq; using System.Text; using System.Text.RegularExpressions; using System.Threading; using System.Threading.Tasks;
class Case
{
    protected static string J<T>(IEnumerable<T> items) => string.Join(",", items);
    protected static void X(Action action) { try { action(); Console.WriteLine("ok"); } catch (Exception e) { Console.WriteLine(e.GetType().Name + ": " + e.Message); } }
}
class Case1 : Case
{
    public static void Run()
    {
        var n = (NumberFormatInfo)CultureInfo.InvariantCulture.NumberFormat.Clone(); n.CurrencySymbol = "$"; n.CurrencyNegativePattern = 1; n.NumberGroupSeparator = " ";
        n.NumberDecimalSeparator = ","; Console.WriteLine((-1234.5m).ToString("C", n) + 1234.567.ToString("N2", n) + decimal.Parse("1 234,5", n));
    }
}
class Case2 : Case
{
    public static void Run()
    {
        var c = (CultureInfo)CultureInfo.InvariantCulture.Clone(); c.NumberFormat.NumberDecimalSeparator = ","; c.NumberFormat.NumberGroupSeparator = ".";
        Console.WriteLine(1234.5m.ToString("N", c));
    }
}
class Case3 : Case
{
    public static void Run()
    {
        Console.WriteLine("title".ToUpper(new CultureInfo("en-US"))); Console.WriteLine(CultureInfo.InvariantCulture.DateTimeFormat.MonthNames[1]);
        Console.WriteLine(CultureInfo.InvariantCulture.DateTimeFormat.FirstDayOfWeek);
    }
}
class Case4 : Case
{
    public static void Run()
    {
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture; CultureInfo.CurrentUICulture = CultureInfo.InvariantCulture;
        Thread.CurrentThread.CurrentUICulture = CultureInfo.InvariantCulture; Console.WriteLine(1.5);
    }
}
class Case5 : Case
{
    public static void Run()
    {
        var t = new TimeOnly(22, 30);
        Console.WriteLine(t.AddHours(3).ToString("HH:mm") + " " + t + " " + (t - new TimeOnly(23, 0)) + t.IsBetween(new TimeOnly(22, 0), new TimeOnly(6, 0)) + TimeOnly.Parse("08:15").Hour + (t > TimeOnly.MinValue));
        Console.WriteLine(new DateOnly(2024, 1, 2).ToDateTime(t));
    }
}
class Case6 : Case
{
    public static void Run()
    {
        Console.WriteLine(DateOnly.Parse("2024-02-29").AddYears(1));
        Console.WriteLine(DateOnly.ParseExact("01/02/2024", "dd/MM/yyyy", CultureInfo.InvariantCulture));
        Console.WriteLine(DateOnly.TryParse("x", out var d)); Console.WriteLine(DateOnly.FromDayNumber(5));
        Console.WriteLine(new DateOnly(2024, 1, 2).ToString(CultureInfo.InvariantCulture));
    }
}
class Case7 : Case
{
    public static void Run()
    {
        Console.WriteLine(ISOWeek.GetYear(new DateTime(2024, 12, 30))); Console.WriteLine(ISOWeek.ToDateTime(2025, 1, DayOfWeek.Monday));
        Console.WriteLine(ISOWeek.GetWeeksInYear(2020));
        Console.WriteLine(new GregorianCalendar().GetWeekOfYear(new DateTime(2024, 12, 30), CalendarWeekRule.FirstDay, DayOfWeek.Sunday));
    }
}
class Case8 : Case
{
    public static void Run()
    {
        Console.WriteLine(new DateTime(2024, 3, 1, 6, 0, 0).ToOADate()); Console.WriteLine(DateTime.FromOADate(45000.75));
    }
}
class Case9 : Case
{
    public static void Run()
    {
        Console.WriteLine(TimeZoneInfo.ConvertTimeFromUtc(new DateTime(2024, 7, 1, 12, 0, 0, DateTimeKind.Utc), TimeZoneInfo.CreateCustomTimeZone("x", TimeSpan.FromHours(2), "x", "x")));
        Console.WriteLine(TimeZoneInfo.Utc.Id);
    }
}
class Case10 : Case
{
    public static void Run()
    {
        Console.WriteLine(TimeSpan.FromHours(1, 30)); Console.WriteLine(TimeSpan.FromDays(1, 2)); Console.WriteLine(TimeSpan.FromMinutes(90L));
        Console.WriteLine(TimeSpan.FromSeconds(1.2345678)); Console.WriteLine(TimeSpan.TryParseExact("0130", "hhmm", null, out var t) + " " + t);
    }
}
class Case11 : Case
{
    public static void Run()
    {
        X(() => int.Parse("1.5")); X(() => int.Parse("99999999999")); X(() => int.Parse(null)); X(() => decimal.Parse("1e3")); X(() => byte.Parse("256"));
        X(() => bool.Parse("yes")); X(() => char.Parse("ab")); X(() => Guid.Parse("x")); X(() => Convert.ToInt32(3e10)); X(() => Convert.ToInt32(""));
        X(() => { decimal d = 3e10m; Console.WriteLine((int)d); }); X(() => { decimal d = 300; Console.WriteLine((byte)d); });
        X(() => { decimal d = decimal.MaxValue; Console.WriteLine(d + 1); }); X(() => { double d = double.NaN; Console.WriteLine((decimal)d); });
        X(() => Math.Abs(int.MinValue)); X(() => Convert.ToInt32(DateTime.MinValue)); X(() => Convert.ToDecimal(DBNull.Value));
        X(() => Math.Round(1.5m, 29)); X(() => Math.Clamp(1, 5, 2)); X(() => 1.5.ToString("D"));
    }
}
class Case12 : Case
{
    public static void Run()
    {
        X(() => "abc".Substring(4)); X(() => "abc".Substring(1, 5)); X(() => "abc".Substring(-1)); X(() => "abc".Remove(5)); X(() => "abc".Remove(1, 5));
        X(() => "abc".Insert(5, "x")); X(() => Console.WriteLine("abc"[3])); X(() => "abc".IndexOf('a', 5)); X(() => "abc".Contains(null));
        X(() => "abc".StartsWith(null)); X(() => "a".Replace("", "x")); X(() => new string('a', -1)); X(() => string.Format("{0", 1));
        X(() => string.Format("{1}", 1)); X(() => string.Format("a}b", 1)); X(() => "abc".PadLeft(-1)); X(() => Console.WriteLine("abc"[..5]));
    }
}
class Case13 : Case
{
    public static void Run()
    {
        X(() => { var s = new StringBuilder("a"); Console.WriteLine(s[2]); }); X(() => { var s = new StringBuilder("a"); s[2] = 'x'; });
        X(() => { var s = new StringBuilder(); s.Length--; }); X(() => new StringBuilder("a").Remove(0, 2)); X(() => new StringBuilder("a").Insert(2, "x"));
        X(() => { string n = null; Console.WriteLine(n.ToString()); }); X(() => { string n = null; Console.WriteLine(n.CompareTo("a")); });
        X(() => { string n = null; n.Trim(); }); X(() => { List<int> n = null; n.Any(); }); X(() => { List<int> n = null; foreach (var i in n) { } });
        X(() => { int[] n = null; n.Sum(); });
    }
}
class Case14 : Case
{
    public static void Run()
    {
        X(() => Console.WriteLine(new List<int>()[0])); X(() => new List<int>().RemoveAt(0)); X(() => new List<int>().Insert(1, 0));
        X(() => new List<int> { 1 }.GetRange(0, 2)); X(() => new List<int>().First()); X(() => new List<int>().Max()); X(() => new List<int>().Average());
        X(() => new[] { 1, 1 }.Single()); X(() => new[] { 1 }.ElementAt(3)); X(() => new[] { 1, 1 }.ToDictionary(x => x)); X(() => new Stack<int>().Pop());
        X(() => new Queue<int>().Peek()); X(() => new LinkedList<int>().RemoveFirst()); X(() => new[] { int.MaxValue, 1 }.Sum());
        X(() => new object[] { 1, "a" }.Cast<int>().ToList()); X(() => new[] { 1 }.Cast<long>().ToList()); X(() => ((IList<int>)new[] { 1 }).Add(1));
        X(() => Console.WriteLine(((IList<int>)new[] { 1 })[1])); X(() => new SortedList<int, int> { { 1, 1 }, { 1, 2 } }.Clear());
        X(() => new Hashtable { { 1, 1 }, { 1, 2 } }.Clear()); X(() => Console.WriteLine(new ArrayList()[0]));
    }
}
class Case15 : Case
{
    public static void Run()
    {
        X(() => ((IDictionary<int, int>)new ReadOnlyDictionary<int, int>(new Dictionary<int, int>())).Add(1, 1)); try { ((IList<int>)new[] { 1 }).Add(1); }
        catch (NotSupportedException) { Console.WriteLine("ns"); } X(() => { var s = new SortedSet<int> { 1, 2 }; foreach (var i in s) s.Add(i + 5); });
        try { var s = new SortedDictionary<int, int> { [1] = 1, [2] = 2 }; foreach (var i in s.Keys) s.Remove(i); }
        catch (InvalidOperationException e) { Console.WriteLine(e.Message); } X(() => { var s = new HashSet<int> { 1, 2 }; foreach (var i in s) s.Remove(i);
        }); X(() => { var l = new List<int> { 1, 2 }; foreach (var i in l) l.Sort(); }); X(() => { var l = new List<int> { 1 }; l.ForEach(i => l.Add(i)); });
        X(() => { var h = new Hashtable { { 1, 1 }, { 2, 2 } }; foreach (var k in h.Keys) h[k] = 3; }); X(() => { var l = new List<int> { 1, 2 };
        foreach (var i in l.Where(x => x > 0)) l.Remove(i); }); X(() => { var l = new LinkedList<int>(new[] { 1, 2 }); foreach (var i in l) l.Remove(i); });
        X(() => { var d = new Dictionary<int,int> { [1] = 1 }; foreach (var k in d.Keys) d[k]++; });
    }
}
class Case16 : Case
{
    public static void Run()
    {
        var d = new Dictionary<string, int> { ["a"] = 1, ["b"] = 2, ["c"] = 3 }; d.Remove("a"); d.Remove("b"); d["x"] = 1; d["y"] = 2; d["z"] = 3;
        Console.WriteLine(J(d)); var h = new HashSet<int> { 1, 2, 3 }; h.Remove(1); h.Remove(2); h.Remove(3); h.Add(4); h.Add(5); Console.WriteLine(J(h));
        var e = new Dictionary<int,int> { [1] = 1, [2] = 2 }; e.Remove(1); e.Remove(2); e[3] = 3; e[4] = 4; Console.WriteLine(J(e));
        var g = new HashSet<int> { 1, 2, 3, 4 }; g.Remove(2); var g2 = new HashSet<int>(g); g2.Add(9); Console.WriteLine(J(g2));
        g.ExceptWith(new[] { 4, 1 }); g.UnionWith(new[] { 7, 8, 9 }); Console.WriteLine(J(g)); Console.WriteLine(d.Keys.Equals(d.Keys));
        Console.WriteLine(d.First().Equals(new KeyValuePair<string,int>("y", 2)));
    }
}
class Case17 : Case
{
    public static void Run()
    {
        var h = new Hashtable(StringComparer.OrdinalIgnoreCase) { { "a", 1 } }; Console.WriteLine(h["A"]); var c = (Hashtable)h.Clone();
        Console.WriteLine(c.Count); var a = new ArrayList { 3, 1 }; var b = (ArrayList)a.Clone(); a.InsertRange(0, b);
        Console.WriteLine(a.Count + a.LastIndexOf(1)); a.Sort(); Console.WriteLine(a.BinarySearch(3) > 0); var o = new int[4]; a.CopyTo(o);
        Console.WriteLine(J(o)); var keys = new string[1]; h.Keys.CopyTo(keys, 0); Console.WriteLine(keys[0]);
    }
}
class Case18 : Case
{
    public static void Run()
    {
        var b = new System.Collections.Concurrent.ConcurrentQueue<int>(); b.Enqueue(1); Console.WriteLine(b.TryDequeue(out var x) + "" + x + b.IsEmpty);
        var g = new System.Collections.Concurrent.ConcurrentBag<int> { 1, 2 }; Console.WriteLine(J(g.OrderBy(i => i)));
    }
}
class Case19 : Case
{
    public static void Run()
    {
        var l = new List<int> { 3, 1, 2 }; l.EnsureCapacity(10);
        Console.WriteLine(l.FindIndex(0, 2, x => x == 2) + " " + l.IndexOf(2, 0, 2) + " " + l.FindLastIndex(1, x => x > 0));
    }
}
class Case20 : Case
{
    public static void Run()
    {
        var h = new HashSet<string>(StringComparer.OrdinalIgnoreCase) { "Ab" }; Console.WriteLine(h.TryGetValue("ab", out var v) + v);
        Console.WriteLine(new Dictionary<int,int> { [1] = 2 }.AsReadOnly()[1]);
        Console.WriteLine(new LinkedList<int>(new[] { 1, 2, 1 }).FindLast(1).Previous.Value); var q = new Queue<int>(new[] { 1 }); q.TrimExcess();
    }
}
class Case21 : Case
{
    public static void Run()
    {
        var q = new PriorityQueue<string, (int, int)>(); q.Enqueue("a", (1, 2)); q.Enqueue("b", (1, 1)); Console.WriteLine(q.Dequeue());
        Console.WriteLine(q.EnqueueDequeue("c", (0, 0)));
    }
}
class Case22 : Case
{
    public static void Run()
    {
        var a = new[] { 3, 1, 2 }; Console.WriteLine(a.Contains(1)); Console.WriteLine(a.SequenceEqual(new[] { 3, 1, 2 }));
        Console.WriteLine(J(a.Reverse())); Console.WriteLine(a.Max(x => (decimal)x)); Console.WriteLine(a.Average()); Console.WriteLine(J(a.Zip(a, a)));
    }
}
class Case23 : Case
{
    public static void Run()
    {
        var a = new[] { "b", "A", "a" }; Console.WriteLine(a.MaxBy(x => x, StringComparer.Ordinal));
        Console.WriteLine(J(a.OrderDescending(StringComparer.Ordinal))); Console.WriteLine(J(a.AggregateBy(x => x.ToLower(), 0, (n, _) => n + 1)));
        Console.WriteLine(J(a.CountBy(x => x.Length)));
    }
}
class Case24 : Case
{
    public static void Run()
    {
        var a = new[] { 1, 2 }; Console.WriteLine(J(a.LeftJoin(new[] { 2 }, x => x, y => y, (x, y) => x + ":" + y)));
    }
}
class Case25 : Case
{
    public static void Run()
    {
        int n = 0; var q = new[] { 3, 1, 2 }.OrderBy(x => { n++; return x; }); q.Any(); Console.WriteLine(n); q.Count(); Console.WriteLine(n); q.First();
        Console.WriteLine(n); q.Contains(1); Console.WriteLine(n); new[] { 1 }.OrderBy(x => { n++; return x; }).ToList(); Console.WriteLine(n);
        q.First(x => x > 1); Console.WriteLine(n);
    }
}
class Case26 : Case
{
    public static void Run()
    {
        Console.WriteLine("a\r\nb".ReplaceLineEndings().Length); Console.WriteLine("abc".IndexOfAny(new[] { 'c' }, 0, 2));
        Console.WriteLine("aXb".Replace("x", "-", true, CultureInfo.InvariantCulture));
        Console.WriteLine(string.Compare("a", "B", CultureInfo.InvariantCulture, CompareOptions.IgnoreCase));
        Console.WriteLine("Ab".StartsWith("a", true, CultureInfo.InvariantCulture));
    }
}
class Case27 : Case
{
    public static void Run()
    {
        Console.WriteLine(char.IsPunctuation("a.", 1)); Console.WriteLine(char.GetUnicodeCategory('a')); Console.WriteLine(char.IsBetween('b', 'a', 'c'));
        Console.WriteLine(char.IsControl("a", 0));
    }
}
class Case28 : Case
{
    public static void Run()
    {
        var sb = new StringBuilder("aXbX"); sb.Replace("X", "--", 0, 2); sb.Replace('X', 'y', 0, sb.Length);
        sb.Insert(0, 1.5m).Insert(0, true).Append((object)null).Append(2.0).Append(new StringBuilder("z")); Console.WriteLine(sb);
        Console.WriteLine(new StringBuilder(4, 100).Length);
    }
}
class Case29 : Case
{
    public static void Run()
    {
        Console.WriteLine(int.Max(1, 2)); Console.WriteLine(decimal.Max(1, 2)); Console.WriteLine(int.Abs(-1)); Console.WriteLine(double.Round(2.5));
        Console.WriteLine(int.Clamp(5, 1, 3)); Console.WriteLine(int.IsEvenInteger(2)); Console.WriteLine(decimal.Sign(-2));
        Console.WriteLine(double.IsInteger(2.0)); Console.WriteLine(long.Min(1, 2)); Console.WriteLine(decimal.IsInteger(1.0m));
        Console.WriteLine(decimal.IsNegative(-1));
    }
}
class Case30 : Case
{
    public static void Run()
    {
        Console.WriteLine(MathF.Round(2.55f, 1)); Console.WriteLine(MathF.Sqrt(2)); Console.WriteLine(MathF.Abs(-1)); Console.WriteLine(MathF.Floor(1.5f));
        Console.WriteLine(MathF.Max(1, 2)); Console.WriteLine(MathF.PI);
    }
}
class Case31 : Case
{
    public static void Run()
    {
        Console.WriteLine(Math.DivRem(7L, 2L, out long r) + " " + r); Console.WriteLine(int.TryParse("1", CultureInfo.InvariantCulture, out int i));
        Console.WriteLine(System.Numerics.BitOperations.PopCount(7u)); Console.WriteLine(System.Numerics.BitOperations.RotateLeft(1u, 31));
        Console.WriteLine(1.CompareTo((object)2)); Console.WriteLine(1.5m.CompareTo(2));
        Console.WriteLine(DateTime.MinValue.CompareTo((object)DateTime.MaxValue));
    }
}
class Case32 : Case
{
    public static void Run()
    {
        Console.WriteLine(Convert.ToInt32(2.5)); Console.WriteLine(Convert.ToInt32(3.5m)); Console.WriteLine(Convert.ToInt32('7'));
        Console.WriteLine(Convert.ToInt32((string)null)); Console.WriteLine(Convert.ToInt32(true)); Console.WriteLine(Convert.ToBoolean("TRUE "));
        Console.WriteLine(Convert.ToString((object)null) == ""); Console.WriteLine(Convert.ToString(-5, 2)); Console.WriteLine(Convert.ToDecimal(0.1f));
        Console.WriteLine(Convert.ToChar(65)); Console.WriteLine(Convert.ToDouble("1,000.5")); Console.WriteLine(Convert.IsDBNull(DBNull.Value));
        Console.WriteLine(Convert.ToBase64String(new byte[] { 1, 2, 3 }, 1, 2));
    }
}
class Case33 : Case
{
    public static void Run()
    {
        Console.WriteLine(System.Numerics.BigInteger.ModPow(4, 13, 497));
        Console.WriteLine(System.Numerics.BigInteger.Parse("123456789012345678901234") % 97); Console.WriteLine(System.Numerics.BigInteger.Remainder(10, 3));
        Console.WriteLine((decimal)new System.Numerics.BigInteger(5)); Console.WriteLine(System.Numerics.BigInteger.TryParse("1", out var b));
        Console.WriteLine(System.Numerics.BigInteger.Multiply(2, 3));
    }
}
class Case34 : Case
{
    public static void Run()
    {
        var ms = new MemoryStream(); using (var w = new BinaryWriter(ms, Encoding.UTF8, true)) { w.Write(1); w.Write("hé"); w.Write(2.5m);
        w.Write((ushort)65535); w.Write(true); w.Write(1.5); w.Write(-2L); w.Write((byte)200); w.Write('c'); w.Write(new byte[] { 1 }); }
        Console.WriteLine(BitConverter.ToString(ms.ToArray())); ms.Position = 0; var r = new BinaryReader(ms);
        Console.WriteLine(r.ReadInt32() + r.ReadString() + r.ReadDecimal() + r.ReadUInt16() + r.ReadBoolean() + r.ReadDouble() + r.ReadInt64() + r.ReadByte() + r.ReadChar() + r.ReadBytes(5).Length);
        X(() => r.ReadInt32());
    }
}
class Case35 : Case
{
    public static void Run()
    {
        Console.WriteLine(Regex.Replace("a  b", @"\s+", " ")); Console.WriteLine(Regex.Replace("john smith", @"\b(\w)", m => m.Value.ToUpper()));
        Console.WriteLine(Regex.Replace("1234567890", @"\d(?=\d{4})", "*")); Console.WriteLine(J(Regex.Split("a1b", @"(\d)")));
        Console.WriteLine(Regex.IsMatch("a\n", "^a$")); Console.WriteLine(J(Regex.Matches("a=1;b=2", @"(?<k>\w)=(\d)").Select(m => m.Groups[1].Value + m.Groups["k"])));
        Console.WriteLine(Regex.Replace("camelCase", "(?<!^)([A-Z])", "_$1"));
        Console.WriteLine(Regex.IsMatch("a", "A", RegexOptions.IgnoreCase, TimeSpan.FromSeconds(1)));
        Console.WriteLine(new Regex("(?<a>x)").GroupNumberFromName("a")); Console.WriteLine(Regex.Match("x", "(?<a>x)").Groups.ContainsKey("a"));
    }
}
class Case36 : Case
{
    public static void Run()
    {
        var b = new BitArray(8); b[1] = true; var c = new BitArray(new[] { true, true, false, false, false, false, false, false }); b.And(c);
        Console.WriteLine(b[1] + " " + b.Not()[0]);
    }
}
class Case37 : Case
{
    public static void Run()
    {
        var w = new StringWriter(); w.Write(1.5m); w.Write("{0}-{1}", 1, 2); w.WriteLine('c'); Console.WriteLine(w.ToString()); Console.Out.WriteLine("x");
        Console.Error.Flush(); Console.WriteLine(Environment.NewLine.Length); Console.ForegroundColor = ConsoleColor.Red; Console.ResetColor();
    }
}
class Case38 : Case
{
    public static void Run()
    {
        X(() => ArgumentOutOfRangeException.ThrowIfNegativeOrZero(0, "q")); decimal amount = -1.5m;
        X(() => ArgumentOutOfRangeException.ThrowIfNegative(amount)); X(() => ArgumentOutOfRangeException.ThrowIfGreaterThan(5, 3));
        X(() => ArgumentOutOfRangeException.ThrowIfLessThan(amount, 0m)); X(() => ArgumentOutOfRangeException.ThrowIfZero(0));
        X(() => ObjectDisposedException.ThrowIf(true, "s"));
    }
}
class Case39 : Case
{
    public static void Run()
    {
        string Customer_Name = null; X(() => ArgumentNullException.ThrowIfNull(Customer_Name)); var o = new { N = "" };
        X(() => ArgumentException.ThrowIfNullOrEmpty(o.N));
    }
}
class Case40 : Case
{
    public static void Run()
    {
        string Customer_Name = null; X(() => ArgumentNullException.ThrowIfNull(Customer_Name));
    }
}
class Case41 : Case
{
    public static void Run()
    {
        var h = new HashCode(); h.Add(1); h.Add("a"); Console.WriteLine(h.ToHashCode() == h.ToHashCode());
        Console.WriteLine(Comparer<int>.Default.Compare(1, 5)); Console.WriteLine(Comparer.Default.Compare(1, 2));
    }
}
class Case42 : Case
{
    static async Task<int> W(int n, int ms) { Console.WriteLine("s" + n); await Task.Delay(ms); if (n == 2) throw new InvalidOperationException("two");
    return n; } static async Task R() { var a = W(1, 30); var b = W(2, 1); try { await Task.WhenAll(a, b); }
    catch (Exception e) { Console.WriteLine(e.Message + a.Result + b.Status); } var cts = new CancellationTokenSource(); cts.Cancel();
    try { await Task.Run(() => 1, cts.Token); } catch (OperationCanceledException e) { Console.WriteLine(e.GetType().Name); }
    try { await Task.FromException(new FormatException("f")); } catch (FormatException) { Console.WriteLine("fe"); } }
    public static void Run()
    {
        R().Wait();
    }
}
class Case43 : Case
{
    class Pg : IProgress<int> { public void Report(int v) => Console.WriteLine(v); }
    public static void Run()
    {
        IProgress<int> p = new Pg(); p.Report(3); var tl = new ThreadLocal<int>(() => 4); Console.WriteLine(tl.Value);
    }
}
class Case44 : Case
{
    static async Task R() { var s = new SemaphoreSlim(1); await s.WaitAsync(CancellationToken.None);
    Console.WriteLine(s.Wait(0) + " " + await s.WaitAsync(1)); var a = new CancellationTokenSource();
    var b = CancellationTokenSource.CreateLinkedTokenSource(a.Token, CancellationToken.None); var w = s.WaitAsync(b.Token); a.Cancel(); try { await w; }
    catch (OperationCanceledException) { Console.WriteLine("gave up"); } Console.WriteLine(s.Release(2) + " " + s.CurrentCount);
    Console.WriteLine(await Task.Factory.StartNew(() => 4)); }
    public static void Run()
    {
        R().Wait();
    }
}
class Case45 : Case
{
    public static void Run()
    {
        for (int y = 2019; y < 2028;
        y++) foreach (var r in new[] { CalendarWeekRule.FirstDay, CalendarWeekRule.FirstFullWeek, CalendarWeekRule.FirstFourDayWeek }) Console.WriteLine(J(new[] { -2, 0, 3, 6 }.Select(d => new GregorianCalendar().GetWeekOfYear(new DateTime(y, 1, 1).AddDays(d), r, (DayOfWeek)(y % 2)))));
    }
}
class Case46 : Case
{
    public static void Run()
    {
        var n = new NumberFormatInfo { NumberGroupSizes = new[] { 3, 2 }, NumberNegativePattern = 0, CurrencySymbol = "kn", PercentDecimalDigits = 1, CurrencyGroupSeparator = "" };
        Console.WriteLine((-12345678.9m).ToString("N", n) + 1234567.ToString("#,#", n) + 1234.5.ToString("C", n) + (-0.5).ToString("P", n));
        X(() => CultureInfo.InvariantCulture.NumberFormat.CurrencySymbol = "x");
    }
}
class Case47 : Case
{
    public static void Run()
    {
        X(() => DateOnly.Parse("x")); X(() => TimeOnly.Parse("25:00")); X(() => DateOnly.ParseExact("1", "yyyy"));
        X(() => TimeSpan.ParseExact("1:5", @"hh\:mm", null)); X(() => TimeSpan.ParseExact("25:00", @"hh\:mm", null));
        Console.WriteLine(TimeOnly.ParseExact("3:05 PM", "h:mm tt", CultureInfo.InvariantCulture));
        Console.WriteLine(DateTime.FromOADate(-1.25) + " " + new DateTime(1899, 12, 29, 6, 0, 0).ToOADate());
    }
}
class Spans : Case
{
    class Both : IComparable<Both>, IComparable { public int CompareTo(Both other) => 0; public int CompareTo(object other) => other is Both ? 0 : throw new ArgumentException("unlike"); }
    static int Count<T>(ReadOnlySpan<T> items, T wanted) where T : IEquatable<T> { int n = 0; foreach (var item in items) if (item.Equals(wanted)) n++; return items == null ? -1 : n; }
    public static void Run()
    {
        ReadOnlySpan<char> text = " 12,34 ".AsSpan().Trim(); int comma = text.IndexOf(',');
        Console.WriteLine(int.Parse(text[..comma]) + " " + text.Slice(comma + 1).ToString() + $" {text[^1]} {text.SequenceEqual("12,34".AsSpan())}");
        var numbers = new[] { 1, 2, 2 }; ReadOnlySpan<int> tail = numbers.AsSpan(1); numbers[1] = 7;
        Console.WriteLine(J(tail.ToArray()) + Count<int>(numbers, 2) + Count(((string)null).AsSpan(), 'a') + ReadOnlySpan<byte>.Empty.Length);
        X(() => "abc".AsSpan(2, 5)); X(() => ((IComparable)new Both()).CompareTo("other"));
    }
}
class Program
{
    static void Main()
    {
        Spans.Run(); Case1.Run(); Case2.Run(); Case3.Run(); Case4.Run(); Case5.Run(); Case6.Run(); Case7.Run(); Case8.Run(); Case9.Run(); Case10.Run(); Case11.Run();
        Case12.Run(); Case13.Run(); Case14.Run(); Case15.Run(); Case16.Run(); Case17.Run(); Case18.Run(); Case19.Run(); Case20.Run(); Case21.Run();
        Case22.Run(); Case23.Run(); Case24.Run(); Case25.Run(); Case26.Run(); Case27.Run(); Case28.Run(); Case29.Run(); Case30.Run(); Case31.Run();
        Case32.Run(); Case33.Run(); Case34.Run(); Case35.Run(); Case36.Run(); Case37.Run(); Case38.Run(); Case39.Run(); Case40.Run(); Case41.Run();
        Case42.Run(); Case43.Run(); Case44.Run(); Case45.Run(); Case46.Run(); Case47.Run();
    }
}
