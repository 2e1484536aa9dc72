using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Net;
using System.Text;
using System.Text.RegularExpressions;
using Microsoft.AspNetCore.Http.Extensions;
using Microsoft.AspNetCore.Http.Features;

namespace System.Web;

public abstract class HttpRequestBase
{
    private NameValueCollection _query;
    private NameValueCollection _form;

    private protected HttpRequestBase(Microsoft.AspNetCore.Http.HttpRequest core, byte[] body)
    {
        (Core, Body) = (core, body);
        core.Body = new MemoryStream(body, writable: false);
        InputStream = new MemoryStream(body, writable: false);
        foreach (var (name, values) in core.Headers)
            Headers.Add(name, string.Join(name == "Cookie" ? "; " : ", ", values.ToArray()));
    }

    internal Microsoft.AspNetCore.Http.HttpRequest Core { get; }
    internal byte[] Body { get; }
    internal bool ValidatesInput { get; set; }
    internal NameValueCollection RawQuery => _query ??= HttpUtility.ParseQueryString(Core.QueryString.Value ?? "");
    internal NameValueCollection RawForm => _form ??= ReadForm();

    public string HttpMethod => Core.Method;
    public string RequestType => Core.Method;
    public string Path => Bridge.Support.Site.Current.PathBase + Core.Path.Value;
    public string FilePath => Path;
    public string CurrentExecutionFilePath => Path;
    public string CurrentExecutionFilePathExtension => IO.Path.GetExtension(Path);
    public string AppRelativeCurrentExecutionFilePath => "~" + Core.Path.Value;
    public string PathInfo => "";
    public string ApplicationPath => HttpRuntime.AppDomainAppVirtualPath;
    public string PhysicalApplicationPath => HttpRuntime.AppDomainAppPath;
    public string PhysicalPath => MapPath(Path);
    public string RawUrl => Core.HttpContext.Features.Get<IHttpRequestFeature>().RawTarget;
    public Uri Url => new(Core.GetEncodedUrl());
    public Uri UrlReferrer => Uri.TryCreate(Url, Headers["Referer"], out Uri referrer) ? referrer : null;
    public string UserAgent => Headers["User-Agent"];
    public HttpBrowserCapabilities Browser => new() { IsMobileDevice = Regex.IsMatch(UserAgent ?? "", "Mobi|Android|iPad|iPod") };
    public string UserHostAddress => Core.HttpContext.Connection.RemoteIpAddress?.ToString();
    public string UserHostName => UserHostAddress;
    public string[] UserLanguages => Headers["Accept-Language"]?.Split(',', StringSplitOptions.TrimEntries);
    public string[] AcceptTypes => Headers["Accept"]?.Split(',', StringSplitOptions.TrimEntries);
    public string ContentType => Core.ContentType ?? "";
    public int ContentLength => Body.Length;
    public int TotalBytes => Body.Length;
    public Encoding ContentEncoding => Microsoft.Net.Http.Headers.MediaTypeHeaderValue.TryParse(ContentType, out var type) && type.Encoding != null ? type.Encoding : Encoding.UTF8;
    public Stream InputStream { get; }
    public bool IsSecureConnection => Core.IsHttps;
    public bool IsAuthenticated => HttpContext.Current?.User?.Identity?.IsAuthenticated == true;
    /// <summary>The proxy is often on this machine, and what comes through it is not local for that.</summary>
    public bool IsLocal => Headers["X-Forwarded-For"] == null && Core.HttpContext.Connection.RemoteIpAddress is { } address && IPAddress.IsLoopback(address);
    public NameValueCollection Headers { get; } = new(StringComparer.OrdinalIgnoreCase);
    public NameValueCollection QueryString => ValidatesInput ? new Validated(RawQuery) : RawQuery;
    public NameValueCollection Form => ValidatesInput ? new Validated(RawForm) : RawForm;
    public HttpCookieCollection Cookies => field ??= HttpCookieCollection.Parse(Headers["Cookie"]);
    public HttpFileCollection Files => field ??= new HttpFileCollection(IsMultipart ? Core.Form.Files.ToList() : []);
    public string this[string key] => QueryString[key] ?? Form[key] ?? Cookies[key]?.Value ?? ServerVariables[key];

    public NameValueCollection Params
    {
        get
        {
            var all = new NameValueCollection { RawQuery, RawForm };
            foreach (string name in Cookies.AllKeys)
                all.Add(name, Cookies[name].Value);
            all.Add(ServerVariables);
            return ValidatesInput ? new Validated(all) : all;
        }
    }

    public NameValueCollection ServerVariables
    {
        get
        {
            var variables = new NameValueCollection
            {
                ["REMOTE_ADDR"] = UserHostAddress, ["REMOTE_HOST"] = UserHostAddress, ["REQUEST_METHOD"] = HttpMethod,
                ["SERVER_NAME"] = Url.Host, ["SERVER_PORT"] = Url.Port.ToString(), ["SERVER_PROTOCOL"] = Core.Protocol,
                ["HTTPS"] = IsSecureConnection ? "on" : "off", ["SERVER_PORT_SECURE"] = IsSecureConnection ? "1" : "0",
                ["URL"] = Path, ["SCRIPT_NAME"] = Path, ["PATH_INFO"] = Path, ["QUERY_STRING"] = Url.Query.TrimStart('?'),
                ["CONTENT_TYPE"] = ContentType, ["CONTENT_LENGTH"] = ContentLength.ToString(),
                ["APPL_PHYSICAL_PATH"] = PhysicalApplicationPath, ["AUTH_USER"] = HttpContext.Current?.User?.Identity?.Name ?? "",
            };
            foreach (string name in Headers.AllKeys)
                variables["HTTP_" + name.ToUpperInvariant().Replace('-', '_')] = Headers[name];
            return variables;
        }
    }

    private bool IsMultipart => ContentType.StartsWith("multipart/form-data", StringComparison.OrdinalIgnoreCase);

    public string MapPath(string virtualPath) => new HttpServerUtility().MapPath(virtualPath);
    public Stream GetBufferlessInputStream() => InputStream;
    public Stream GetBufferedInputStream() => InputStream;
    public byte[] BinaryRead(int count) => new BinaryReader(InputStream).ReadBytes(count);

    /// <summary>ASP.NET refuses a value that looks like markup, and old code relies on that.</summary>
    internal static string Validate(string key, string value) => value != null && Regex.IsMatch(value, "<[A-Za-z!/?]|&#")
        ? throw new HttpRequestValidationException($"A potentially dangerous value was detected from the client ({key}).")
        : value;

    private NameValueCollection ReadForm()
    {
        bool isEncoded = ContentType.StartsWith("application/x-www-form-urlencoded", StringComparison.OrdinalIgnoreCase);
        NameValueCollection form = HttpUtility.ParseQueryString(isEncoded ? ContentEncoding.GetString(Body) : "", ContentEncoding);
        foreach (var (name, values) in IsMultipart ? Core.Form.ToList() : [])
            values.ToList().ForEach(value => form.Add(name, value));
        return form;
    }

    private sealed class Validated(NameValueCollection values) : NameValueCollection(values)
    {
        private readonly NameValueCollection _raw = values;

        public override string Get(string name) => Validate(name, base.Get(name));
        public override string Get(int index) => Validate(GetKey(index), base.Get(index));
        public override string[] GetValues(string name) => base.GetValues(name)?.Select(value => Validate(name, value)).ToArray();
        public override string ToString() => _raw.ToString();
    }
}

public sealed class HttpRequest : HttpRequestBase
{
    internal HttpRequest(Microsoft.AspNetCore.Http.HttpRequest core, byte[] body) : base(core, body) { }
}

public class HttpBrowserCapabilitiesBase : Configuration.HttpCapabilitiesBase;

public class HttpBrowserCapabilities : HttpBrowserCapabilitiesBase;

public abstract class HttpPostedFileBase
{
    internal Microsoft.AspNetCore.Http.IFormFile Core { get; init; }
    public string FileName => Core.FileName;
    public string ContentType => Core.ContentType;
    public int ContentLength => (int)Core.Length;
    public Stream InputStream => field ??= Core.OpenReadStream();

    public void SaveAs(string filename)
    {
        using FileStream file = File.Create(filename);
        Core.CopyTo(file);
    }
}

public sealed class HttpPostedFile : HttpPostedFileBase;

public abstract class HttpFileCollectionBase : NameObjectCollectionBase
{
    public string[] AllKeys => BaseGetAllKeys();
    public HttpPostedFile this[int index] => Get(index);
    public HttpPostedFile this[string name] => Get(name);
    public HttpPostedFile Get(int index) => (HttpPostedFile)BaseGet(index);
    public HttpPostedFile Get(string name) => (HttpPostedFile)BaseGet(name);
    public string GetKey(int index) => BaseGetKey(index);
}

public sealed class HttpFileCollection : HttpFileCollectionBase
{
    internal HttpFileCollection(Collections.Generic.IEnumerable<Microsoft.AspNetCore.Http.IFormFile> files)
    {
        foreach (var file in files)
            BaseAdd(file.Name, new HttpPostedFile { Core = file });
    }
}
