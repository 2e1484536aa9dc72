using System; using System.Collections.Generic; using System.Linq; using System.Text.RegularExpressions;
namespace Limits
{
    class Settings
    {
        public static readonly Vendor.Log Log = Vendor.Log.Open();
        public static int Port = ReadPort();
        public static int Next { get; } = Port + 1;
        public static int Retries = 3;
        readonly Vendor.Log own = Vendor.Log.Open();
        public int Size = 4;
        static int ReadPort() => Vendor.Config.Port;
    }
    class Store : Vendor.Context, IDisposable { }
    interface IShop : IDisposable { }
    class Shop : System.Data.Entity.DbContext, IShop { }
    interface IHandler<T> { }
    interface IHandles<T> : IHandler<T> { void Handle(T message); }
    interface IRuns<T> : IHandler<T> { void Run(T command); }
    class Both : IHandles<int>, IRuns<string> { public void Handle(int message) { } public void Run(string command) { } }
    // A gap is an error that no translated catch sees, but a mapping of the test's own does.
    static class Probe { public static extern void Show(Func<object> value); }
    class Program
    {
        static T Larger<T>(T a, T b) where T : IComparable<T> => a.CompareTo(b) > 0 ? a : b;
        static T First<T>(List<T> items) => items.OrderBy(item => item).First();
        static string Pair() => "" + (ulong.MaxValue, 1);
        static bool Same(object a, object b) => a == b;
        static void Main()
        {
            Probe.Show(() => Settings.Retries);
            Probe.Show(() => Settings.Log);
            Probe.Show(() => Settings.Port);
            Probe.Show(() => Settings.Next);
            Probe.Show(() => { Settings.Port = 5; return Settings.Port; });
            Probe.Show(() => new Settings().Size);
            Probe.Show(() => Larger(ulong.MaxValue, 1UL));
            Probe.Show(() => First(new List<ulong> { ulong.MaxValue, 1 }));
            Probe.Show(() => Pair());
            Probe.Show(() => Same(DayOfWeek.Monday, DayOfWeek.Monday));
            Probe.Show(() => ((object)new List<int>()).ToString());
            Probe.Show(() => "" + Enumerable.Range(0, 2).Select(n => n + 1));
            Probe.Show(() => Regex.IsMatch("😀", @"[\uDC00-\uDFFF]"));
        }
    }
}
