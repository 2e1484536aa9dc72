using System; using System.Collections.Generic;
class Door : IDisposable { public void Dispose() => throw new InvalidOperationException("stuck"); }
static class Trace { public static int Say(string text) { Console.WriteLine(text); return text.Length; } }
class Rates
{
    static int standard = Trace.Say("rates start");
    public static void Touch() => Console.WriteLine("touched");
    public static int Read() => standard;
}
class Settings
{
    public static readonly string Host;
    static Settings() { Console.WriteLine("settings start"); if (Host == null) throw new InvalidOperationException("no host"); }
}
static class Limits
{
    static string Find() => null;
    public static readonly string Most = Find() ?? throw new FormatException("no limit");
}
class Program
{
    static bool Refuses(Exception e) => throw new FormatException();
    static IEnumerable<int> Numbers() { try { yield return 1; } finally { throw new NotSupportedException("closing"); } }
    static void Main()
    {
        try { throw new ArgumentException("first"); }
        catch (Exception e) when (e.InnerException.Message == "x") { Console.WriteLine("inner"); }
        catch (Exception e) when (Refuses(e)) { Console.WriteLine("refused"); }
        catch (Exception e) when (e.Message.Trim() is var text && text.Length > 1) { Console.WriteLine("took " + text); }
        try { using (new Door()) throw new ArgumentException("body"); } catch (Exception e) { Console.WriteLine(e.Message); }
        try { using IDisposable door = new Door(); throw new ArgumentException("body"); } catch (Exception e) { Console.WriteLine(e.Message); }
        try { foreach (var n in Numbers()) throw new ArgumentException("loop"); } catch (Exception e) { Console.WriteLine(e.Message); }
        new Rates(); Rates.Touch();
        Console.WriteLine(Rates.Read());
        try { Console.WriteLine(Settings.Host); } catch (InvalidOperationException) { Console.WriteLine("bare"); } catch (Exception e) { Console.WriteLine(e.GetType().Name + e.Message + e.InnerException.Message); }
        try { new Settings(); } catch (TypeInitializationException e) { Console.WriteLine(e.InnerException.Message); }
        try { Console.WriteLine(Limits.Most); } catch (Exception e) { Console.WriteLine(e.Message + e.InnerException.Message); }
    }
}
