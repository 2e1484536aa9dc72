using System; using System.Collections.Generic; using System.Linq; using System.Runtime.CompilerServices; using System.Text;
abstract class Tracked
{
    readonly Dictionary<string, object> original = new Dictionary<string, object>();
    public event Action<string, object, object> Changed;
    protected void Set<T>(ref T field, T value, [CallerMemberName] string name = null)
    {
        if (EqualityComparer<T>.Default.Equals(field, value)) return;
        if (!original.ContainsKey(name)) original[name] = field;
        Changed?.Invoke(name, field, value);
        field = value;
    }
    public IReadOnlyDictionary<string, object> Original => original;
}
class Account : Tracked
{
    string owner; decimal limit; byte level; bool? frozen;
    public string Owner { get => owner; set => Set(ref owner, value); }
    public decimal Limit { get => limit; set => Set(ref limit, value); }
    public byte Level { get => level; set => Set(ref level, value); }
    public bool? Frozen { get => frozen; set => Set(ref frozen, value); }
}
class Scope : IDisposable { readonly StringBuilder log; public Scope(StringBuilder log, string name) { this.log = log.Append(name).Append('{'); } public void Dispose() => log.AppendLine("}"); }
class Program
{
    static void Main()
    {
        var log = new StringBuilder(); var account = new Account { Owner = "Ada" };
        account.Changed += (name, old, now) => log.Append($"{name}:{old ?? "null"}>{now}({now?.GetType().Name}) ");
        using (new Scope(log, "edit")) { account.Limit = 100m; account.Limit = 100.00m; account.Level += 200; account.Level += 100; account.Frozen = true; account.Frozen &= null; account.Owner += "!"; }
        Console.Write(log);
        Console.WriteLine(string.Join(",", account.Original.Keys.OrderBy(k => k.Length).ThenByDescending(k => k)) + " " + account.Original.Count(p => p.Value is null));
    }
}
