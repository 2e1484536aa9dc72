using System.Collections.Specialized;
using System.Globalization;
using System.Linq;

namespace System.Web;

public enum SameSiteMode { None, Lax, Strict }

public sealed class HttpCookie(string name, string value)
{
    private string _value = value;
    private NameValueCollection _values;

    public HttpCookie(string name) : this(name, null) { }

    public string Name { get; set; } = name;
    public string Path { get; set; } = "/";
    public string Domain { get; set; }
    public DateTime Expires { get; set; }
    public bool Secure { get; set; }
    public bool HttpOnly { get; set; }
    public SameSiteMode SameSite { get; set; } = (SameSiteMode)(-1);
    public bool HasKeys => Values.HasKeys();
    public string this[string key] { get => Values[key]; set => Values[key] = value; }

    public string Value
    {
        get => _values == null ? _value : string.Join('&', _values.AllKeys.SelectMany(key => _values.GetValues(key) ?? [""], (key, part) => key == null ? part : $"{key}={part}"));
        set => (_value, _values) = (value, null);
    }

    public NameValueCollection Values
    {
        get
        {
            if (_values != null)
                return _values;
            _values = [];
            foreach (string[] pair in (_value?.Split('&') ?? []).Select(part => part.Split('=', 2)))
                _values.Add(pair.Length == 2 ? pair[0] : null, pair[^1]);
            return _values;
        }
    }

    internal string Header() => $"{Name}={Value}"
        + (string.IsNullOrEmpty(Domain) ? "" : "; domain=" + Domain)
        + (Expires == default ? "" : Expires.ToUniversalTime().ToString("'; expires='ddd, dd-MMM-yyyy HH:mm:ss 'GMT'", CultureInfo.InvariantCulture))
        + (string.IsNullOrEmpty(Path) ? "" : "; path=" + Path)
        + (Secure ? "; secure" : "")
        + (HttpOnly ? "; HttpOnly" : "")
        + (SameSite >= 0 ? "; SameSite=" + SameSite : "");
}

public sealed class HttpCookieCollection() : NameObjectCollectionBase(StringComparer.OrdinalIgnoreCase)
{
    /// <summary>A response's collection adds a cookie that it is asked for.</summary>
    internal bool CreatesMissing { get; init; }

    public string[] AllKeys => BaseGetAllKeys();
    public HttpCookie this[string name] => Get(name);
    public HttpCookie this[int index] => Get(index);

    public HttpCookie Get(int index) => (HttpCookie)BaseGet(index);
    public string GetKey(int index) => BaseGetKey(index);
    public void Add(HttpCookie cookie) => BaseAdd(cookie.Name, cookie);
    public void Set(HttpCookie cookie) => BaseSet(cookie.Name, cookie);
    public void Remove(string name) => BaseRemove(name);
    public void Clear() => BaseClear();

    public HttpCookie Get(string name)
    {
        if (CreatesMissing && BaseGet(name) == null)
            Add(new HttpCookie(name));
        return (HttpCookie)BaseGet(name);
    }

    internal static HttpCookieCollection Parse(string header)
    {
        var cookies = new HttpCookieCollection();
        foreach (string[] pair in (header ?? "").Split(';', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries).Select(part => part.Split('=', 2)))
            cookies.Add(new HttpCookie(pair[0], pair.ElementAtOrDefault(1) ?? ""));
        return cookies;
    }
}
