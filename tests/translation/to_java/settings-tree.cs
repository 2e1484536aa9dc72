using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

static class Json
{
    public static void Write(StringBuilder sb, object value, int depth)
    {
        switch (value)
        {
            case null: sb.Append("null"); break;
            case string s: sb.Append('"').Append(s.Replace("\"", "\\\"")).Append('"'); break;
            case bool b: sb.Append(b ? "true" : "false"); break;
            case DateTime d: sb.AppendFormat("\"{0:s}\"", d); break;
            case Dictionary<string, object> map:
                sb.Append('{');
                foreach (var (key, item) in map) { sb.AppendLine().Append(' ', depth * 2 + 2).Append(key).Append(": "); Write(sb, item, depth + 1); }
                sb.AppendLine().Append(' ', depth * 2).Append('}');
                break;
            case List<object> list:
                sb.Append('[');
                for (int i = 0; i < list.Count; i++) { if (i > 0) sb.Append(", "); Write(sb, list[i], depth); }
                sb.Append(']');
                break;
            case IFormattable f: sb.Append(f.ToString(null, CultureInfo.InvariantCulture)); break;
            default: sb.Append(value); break;
        }
    }

    public static Dictionary<string, object> Merge(Dictionary<string, object> under, Dictionary<string, object> over)
    {
        var result = new Dictionary<string, object>(under, StringComparer.OrdinalIgnoreCase);
        foreach (var pair in over)
        {
            if (pair.Value == null) result.Remove(pair.Key);
            else if (result.TryGetValue(pair.Key, out var old) && old is Dictionary<string, object> a && pair.Value is Dictionary<string, object> b) result[pair.Key] = Merge(a, b);
            else result[pair.Key] = pair.Value;
        }
        return result;
    }
}

class Program
{
    static T Get<T>(Dictionary<string, object> root, string path, T fallback = default)
    {
        object at = root;
        foreach (var part in path.Split(':'))
            if (!(at is Dictionary<string, object> map) || !map.TryGetValue(part, out at)) return fallback;
        return at is T same ? same : (T)Convert.ChangeType(at, typeof(T), CultureInfo.InvariantCulture);
    }

    static void Main()
    {
        var defaults = new Dictionary<string, object> { ["name"] = "Depot \"A\"", ["retries"] = 3, ["limits"] = new Dictionary<string, object> { ["credit"] = 1500.50m, ["ratio"] = 0.1 + 0.2 }, ["tags"] = new List<object> { "x", 2L, true, null } };
        var site = new Dictionary<string, object> { ["RETRIES"] = null, ["limits"] = new Dictionary<string, object> { ["Credit"] = "99.5" }, ["opened"] = new DateTime(2020, 2, 29, 8, 0, 0) };
        var merged = Json.Merge(defaults, site);
        var sb = new StringBuilder();
        Json.Write(sb, merged, 0);
        Console.WriteLine(sb);
        Console.WriteLine(Get<decimal>(merged, "limits:credit") * 2);
        Console.WriteLine(Get(merged, "retries", -1) + " " + Get<int>(merged, "limits:ratio") + " " + Get<bool>(merged, "a:b"));
    }
}
