using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace System.Web.Routing;

public class RouteValueDictionary() : Dictionary<string, object>(StringComparer.OrdinalIgnoreCase)
{
    public RouteValueDictionary(object values) : this()
    {
        var given = values as IEnumerable<KeyValuePair<string, object>> ?? values?.GetType().GetProperties().Select(it => KeyValuePair.Create(it.Name, it.GetValue(values)));
        foreach (var (key, value) in given ?? [])
            base[key] = value;
    }

    public RouteValueDictionary(IDictionary<string, object> dictionary) : this((object)dictionary) { }

    public new object this[string key] { get => this.GetValueOrDefault(key); set => base[key] = value; }

    /// <summary>The URL that a template has with these values, those of the current request and its defaults. Others go in the query.</summary>
    internal string Link(string template, RouteValueDictionary defaults, IDictionary<string, object> current)
    {
        static string Text(object value) => Convert.ToString(value, CultureInfo.InvariantCulture);
        var left = new RouteValueDictionary(this);
        bool keepsCurrent = true;
        var segments = template.Split('/').Select(segment =>
        {
            bool isDefault = segment.StartsWith('{');
            string filled = Regex.Replace(segment, @"\{\*?(\w+)(\{[^}]*\}|[^}])*\}", found =>
            {
                string name = found.Groups[1].Value;
                current.TryGetValue(name, out object now);
                keepsCurrent &= !left.Remove(name, out object given) || Text(given).Equals(Text(now), StringComparison.OrdinalIgnoreCase);
                string value = Text(given ?? (keepsCurrent ? now : null) ?? defaults[name]);
                isDefault &= value.Equals(Text(defaults[name]), StringComparison.OrdinalIgnoreCase);
                return Uri.EscapeDataString(value);
            });
            return (Text: filled, IsDefault: isDefault);
        }).ToList();
        string path = string.Join('/', segments.AsEnumerable().Reverse().SkipWhile(it => it.IsDefault).Reverse().Select(it => it.Text));
        string query = string.Join('&', left.Where(it => it.Value != null && !defaults.ContainsKey(it.Key)).Select(it => $"{Uri.EscapeDataString(it.Key)}={Uri.EscapeDataString(Text(it.Value))}"));
        return Bridge.Support.Site.Current.PathBase + "/" + path + (query == "" ? "" : "?" + query);
    }
}

public abstract class RouteBase;

public class Route(string url, RouteValueDictionary defaults) : RouteBase
{
    public string Url => url;
    public RouteValueDictionary Defaults => defaults;
}

/// <summary>The attributes on the actions do the routing. These serve only to make links.</summary>
public class RouteCollection
{
    internal List<Route> Listed { get; } = [];
}

public class RouteTable
{
    public static RouteCollection Routes { get; } = new();
}

public class RouteData
{
    public RouteValueDictionary Values { get; internal init; } = [];
    public RouteValueDictionary DataTokens { get; } = [];
    public string GetRequiredString(string valueName) => (string)Values[valueName] ?? throw new InvalidOperationException($"The route has no {valueName}.");
}

public class RequestContext(HttpContextBase httpContext, RouteData routeData)
{
    public HttpContextBase HttpContext => httpContext;
    public RouteData RouteData => routeData;
}
