using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Newtonsoft.Json;
using Newtonsoft.Json.Linq;

namespace System.Web.Script.Serialization;

[AttributeUsage(AttributeTargets.Property | AttributeTargets.Field)]
public sealed class ScriptIgnoreAttribute : Attribute
{
    public bool ApplyToOverrides { get; set; }
}

/// <summary>MVC's JSON: fields before properties, enums as numbers, dates as <c>\/Date(ms)\/</c>. It ignores Json.NET's attributes.</summary>
public class JavaScriptSerializer
{
    public int MaxJsonLength { get; set; } = 2097152;
    public int RecursionLimit { get; set; } = 100;

    public string Serialize(object obj)
    {
        var output = new StringBuilder();
        Serialize(obj, output);
        return output.ToString();
    }

    public void Serialize(object obj, StringBuilder output)
    {
        Write(obj, output, new HashSet<object>(ReferenceEqualityComparer.Instance));
        if (output.Length > MaxJsonLength)
            throw new InvalidOperationException("The length of the string exceeds the value set on the maxJsonLength property.");
    }

    public object DeserializeObject(string input) => Plain(Parse(input), items => items);
    public T Deserialize<T>(string input) => (T)Deserialize(input, typeof(T));
    public T ConvertToType<T>(object obj) => Deserialize<T>(Serialize(obj));

    public object Deserialize(string input, Type targetType)
    {
        JToken token = Parse(input);
        if (targetType == typeof(object))
            return DeserializeObject(input);
        if (targetType.IsAssignableFrom(typeof(Dictionary<string, object>)))
            return Plain(token, items => new ArrayList(items));
        try
        {
            return token?.ToObject(targetType, new JsonSerializer { ObjectCreationHandling = ObjectCreationHandling.Replace });
        }
        catch (JsonException error)
        {
            throw new InvalidOperationException(error.Message, error);
        }
    }

    private static JToken Parse(string input)
    {
        if (input.Trim() == "")
            return null;
        try
        {
            return JToken.ReadFrom(new JsonTextReader(new StringReader(input)) { DateParseHandling = DateParseHandling.None, FloatParseHandling = FloatParseHandling.Decimal, MaxDepth = 100 });
        }
        catch (JsonException error)
        {
            throw new ArgumentException("Invalid JSON.", error);
        }
    }

    private static object Plain(JToken token, Func<object[], object> list) => token switch
    {
        JObject members => members.Properties().ToDictionary(it => it.Name, it => Plain(it.Value, list)),
        JArray items => list([.. items.Select(it => Plain(it, list))]),
        JValue { Value: long and >= int.MinValue and <= int.MaxValue } number => (int)number,
        JValue { Value: string text } when text.StartsWith("/Date(") && text.EndsWith(")/") => ((DateTime)JToken.Parse(JsonConvert.ToString(text))).ToUniversalTime(),
        _ => (token as JValue)?.Value,
    };

    private void Write(object value, StringBuilder json, HashSet<object> open)
    {
        if (Scalar(value) is { } text)
        {
            json.Append(text);
            return;
        }
        if (!open.Add(value) || open.Count > RecursionLimit)
            throw new InvalidOperationException($"A circular reference was detected while serializing an object of type '{value.GetType().FullName}'.");
        bool isList = value is IEnumerable and not IDictionary;
        string comma = "";
        json.Append(isList ? '[' : '{');
        foreach (var (name, item) in Parts(value))
        {
            json.Append(comma).Append(isList ? "" : Quote(name) + ":");
            Write(item, json, open);
            comma = ",";
        }
        json.Append(isList ? ']' : '}');
        open.Remove(value);
    }

    private static IEnumerable<(string Name, object Value)> Parts(object value)
    {
        static bool IsShown(MemberInfo member) => !member.IsDefined(typeof(ScriptIgnoreAttribute), inherit: true);
        if (value is IDictionary entries)
            return entries.Keys.Cast<object>().Select(key => (key as string ?? throw new ArgumentException("A dictionary's keys must be strings."), entries[key]));
        if (value is IEnumerable items)
            return items.Cast<object>().Select(item => ("", item));
        const BindingFlags Public = BindingFlags.Public | BindingFlags.Instance;
        var properties = value.GetType().GetProperties(Public).Where(it => IsShown(it) && it.GetGetMethod()?.GetParameters() is []);
        return value.GetType().GetFields(Public).Where(IsShown).Select(it => (it.Name, it.GetValue(value))).Concat(properties.Select(it => (it.Name, it.GetValue(value))));
    }

    private static string Scalar(object value) => value switch
    {
        null or DBNull or '\0' => "null",
        bool flag => flag ? "true" : "false",
        string or char or Guid => Quote(value.ToString()),
        Uri address => Quote(address.GetComponents(UriComponents.SerializationInfoString, UriFormat.UriEscaped)),
        DateTime time => $"\"\\/Date({(time.ToUniversalTime().Ticks - DateTime.UnixEpoch.Ticks) / 10000})\\/\"",
        DateTimeOffset time => Scalar(time.UtcDateTime),
        Enum choice => choice.ToString("D"),
        IConvertible number when number.GetType().IsPrimitive || number is decimal => number.ToString(CultureInfo.InvariantCulture),
        _ => null,
    };

    private static string Quote(string text) => HttpUtility.JavaScriptStringEncode(text, addDoubleQuotes: true);
}
