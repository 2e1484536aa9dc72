using System.Collections.Specialized;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Bridge.Support;

namespace System.Web;

/// <summary>It is buffered, so status and headers can change until the request ends.</summary>
public abstract class HttpResponseBase
{
    private readonly Microsoft.AspNetCore.Http.HttpResponse _core;
    private readonly HttpContext _context;
    private readonly MemoryStream _body = new();
    /// <summary>What the filters have made of the body.</summary>
    private readonly MemoryStream _filtered = new();
    private Stream _filter;

    private protected HttpResponseBase(Microsoft.AspNetCore.Http.HttpResponse core, HttpContext context)
    {
        (_core, _context) = (core, context);
        Output = new Writer(this);
    }

    internal bool IsEnded { get; private set; }
    internal bool IsSent { get; private set; }

    public int StatusCode { get; set { field = IsEnded && field >= 300 ? field : value; } } = 200;
    public int SubStatusCode { get; set; }
    public string StatusDescription { get; set; }
    public string Status { get => $"{StatusCode} {StatusDescription}"; set => (StatusCode, StatusDescription) = (int.Parse(value[..3]), value[3..].Trim()); }
    public string ContentType { get; set; } = "text/html";
    public Encoding ContentEncoding { get; set; } = Encoding.UTF8;
    public string Charset { get => field ?? ContentEncoding.WebName; set; }
    public NameValueCollection Headers { get; } = new(StringComparer.OrdinalIgnoreCase);
    public HttpCookieCollection Cookies { get; } = new() { CreatesMissing = true };
    public HttpCachePolicy Cache { get; } = new();
    public string CacheControl { get => Headers["Cache-Control"] ?? "private"; set => Headers["Cache-Control"] = value; }
    public int Expires { get; set { field = value; Cache.SetExpires(DateTime.Now.AddMinutes(value)); } }
    public DateTime ExpiresAbsolute { get; set { field = value; Cache.SetExpires(value); } }
    public string RedirectLocation { get => Headers["Location"]; set => Headers["Location"] = value; }
    public bool IsRequestBeingRedirected => RedirectLocation != null;
    public bool IsClientConnected => !_core.HttpContext.RequestAborted.IsCancellationRequested;
    public bool HeadersWritten => IsSent;
    public bool Buffer { get; set; } = true;
    public bool BufferOutput { get; set; } = true;
    public bool SuppressContent { get; set; }
    public bool SuppressFormsAuthenticationRedirect { get; set; }
    public bool TrySkipIisCustomErrors { get; set; }
    public Stream OutputStream => IsEnded ? Stream.Null : new Sink(_body);
    public Stream Filter { get => _filter ??= new Sink(_filtered); set => _filter = value; }
    public TextWriter Output { get; }

    private bool HasText { get; set; }

    public void Write(string s)
    {
        HasText = true;
        OutputStream.Write(ContentEncoding.GetBytes(s ?? ""));
    }

    public void Write(object obj) => Write(obj?.ToString());
    public void Write(char ch) => Write(ch.ToString());
    public void Write(char[] buffer, int index, int count) => Write(new string(buffer, index, count));
    public void BinaryWrite(byte[] buffer) => OutputStream.Write(buffer);
    public void WriteFile(string filename) => BinaryWrite(File.ReadAllBytes(filename.StartsWith(Site.Current.Folder) || File.Exists(filename) && Path.IsPathRooted(filename) ? filename : _context.Request.MapPath(filename)));
    public void TransmitFile(string filename) => WriteFile(filename);
    public void AddHeader(string name, string value) => AppendHeader(name, value);
    public void AppendCookie(HttpCookie cookie) => Cookies.Add(cookie);
    public void SetCookie(HttpCookie cookie) => Cookies.Set(cookie);
    public void Clear() => ClearContent();
    public void ClearContent() => _body.SetLength(IsEnded ? _body.Length : 0);
    public void Flush() { }
    public void Close() => IsEnded = true;
    public void Redirect(string url) => Redirect(url, true);
    public void Redirect(string url, bool endResponse) => MoveTo(url, 302, endResponse);
    public void RedirectPermanent(string url) => RedirectPermanent(url, true);
    public void RedirectPermanent(string url, bool endResponse) => MoveTo(url, 301, endResponse);
    public string ApplyAppPathModifier(string virtualPath) => VirtualPathUtility.ToAbsolute(virtualPath);

    public void AppendHeader(string name, string value)
    {
        if (name.Equals("Content-Type", StringComparison.OrdinalIgnoreCase))
            ContentType = value;
        else
            Headers.Add(name, value);
    }

    public void ClearHeaders()
    {
        Headers.Clear();
        Cookies.Clear();
        (StatusCode, ContentType, _filter) = (200, "text/html", null);
    }

    public void End()
    {
        IsEnded = _context.IsCompleted = true;
        _context.StopIfOver();
    }

    internal void MoveTo(string url, int status, bool ends = false)
    {
        bool isRooted = url.StartsWith('/') || url.StartsWith('~') || url.Contains("://");
        RedirectLocation = VirtualPathUtility.ToAbsolute(isRooted ? url : _context.Request.Path[..(_context.Request.Path.LastIndexOf('/') + 1)] + url);
        string link = HttpUtility.HtmlAttributeEncode(RedirectLocation);
        Replace(status, $"<html><head><title>Object moved</title></head><body>\r\n<h2>Object moved to <a href=\"{link}\">here</a>{(Site.Current.RanOnMono ? "" : ".")}</h2>\r\n</body>{(Site.Current.RanOnMono ? "<html>" : "</html>")}\r\n");
        if (ends)
            End();
    }

    internal void Replace(int status, string html)
    {
        IsEnded = false;
        ClearContent();
        (StatusCode, ContentType) = (status, "text/html");
        Write(html);
    }

    internal async Task Send()
    {
        IsSent = true;
        byte[] bytes = _body.ToArray();
        if (_filter != null)
        {
            _filter.Write(bytes, 0, bytes.Length);
            _filter.Flush();
            _filter.Close();
            bytes = _filtered.ToArray();
        }
        _core.StatusCode = StatusCode;
        _core.HttpContext.Features.Get<Microsoft.AspNetCore.Http.Features.IHttpResponseFeature>().ReasonPhrase = StatusDescription is { } reason && reason.All(it => it is >= ' ' and <= '~') ? reason : null;
        Cache.AddTo(Headers);
        foreach (var (name, value) in Site.Current.Headers)
            Headers.Add(name, value);
        for (int index = 0; index < Cookies.Count; index++)
            Headers.Add("Set-Cookie", Cookies[index].Header());
        foreach (string name in Headers.AllKeys.Except(["Content-Length", "Transfer-Encoding"], StringComparer.OrdinalIgnoreCase))
            _core.Headers[name] = Headers.GetValues(name)?.Select(Printable).ToArray();
        bool namesCharset = HasText && !Site.Current.RanOnMono && Charset != "" && ContentType?.Contains("charset=") == false;
        if (bytes.Length > 0 || Site.Current.RanOnMono)
            _core.ContentType = namesCharset ? $"{ContentType}; charset={Charset}" : ContentType;
        if (StatusCode is 204 or 205 or 304 || SuppressContent)
            return;
        _core.ContentLength = bytes.Length;
        await _core.Body.WriteAsync(bytes);
    }

    private static string Printable(string value) => string.Concat(value.EnumerateRunes().Select(it => it.Value is >= ' ' and <= '~' ? it.ToString() : Uri.EscapeDataString(it.ToString())));

    private sealed class Writer(HttpResponseBase response) : TextWriter(CultureInfo.CurrentCulture)
    {
        private readonly StringBuilder _pair = new();

        public override Encoding Encoding => response.ContentEncoding;
        public override void Write(string value) => response.Write(value);

        public override void Write(char value)
        {
            _pair.Append(value);
            if (char.IsHighSurrogate(value))
                return;
            response.Write(_pair.ToString());
            _pair.Clear();
        }
    }

    /// <summary>Old code closes the writers that it puts on the output, which must stay open.</summary>
    private sealed class Sink(MemoryStream target) : Stream
    {
        public override bool CanRead => false;
        public override bool CanSeek => false;
        public override bool CanWrite => true;
        public override long Length => throw new NotSupportedException();
        public override long Position { get => throw new NotSupportedException(); set => throw new NotSupportedException(); }
        public override void Flush() { }
        public override int Read(byte[] buffer, int offset, int count) => throw new NotSupportedException();
        public override long Seek(long offset, SeekOrigin origin) => throw new NotSupportedException();
        public override void SetLength(long value) => throw new NotSupportedException();
        public override void Write(byte[] buffer, int offset, int count) => target.Write(buffer, offset, count);
    }
}

public sealed class HttpResponse : HttpResponseBase
{
    internal HttpResponse(Microsoft.AspNetCore.Http.HttpResponse core, HttpContext context) : base(core, context) { }
}

public enum HttpCacheability { NoCache = 1, Private, Server, ServerAndNoCache = Server, Public, ServerAndPrivate }

public enum HttpCacheRevalidation { AllCaches = 1, ProxyCaches, None }

/// <summary>It sets headers only: the service keeps no copy of a response.</summary>
public abstract class HttpCachePolicyBase
{
    private readonly NameValueCollection _headers = [];
    private HttpCacheability _cacheability = HttpCacheability.Private;
    private string _extensions = "";

    public HttpCacheVaryByHeaders VaryByHeaders { get; } = new();

    public void SetCacheability(HttpCacheability cacheability) => _cacheability = cacheability;
    public void SetNoStore() => AppendCacheExtension("no-store");
    public void SetMaxAge(TimeSpan delta) => AppendCacheExtension("max-age=" + (long)delta.TotalSeconds);
    public void SetProxyMaxAge(TimeSpan delta) => AppendCacheExtension("s-maxage=" + (long)delta.TotalSeconds);
    public void AppendCacheExtension(string extension) => _extensions += ", " + extension;
    public void SetExpires(DateTime date) => _headers["Expires"] = date.ToUniversalTime().ToString("R");
    public void SetLastModified(DateTime date) => _headers["Last-Modified"] = date.ToUniversalTime().ToString("R");
    public void SetETag(string etag) => _headers["ETag"] = etag;
    public void SetNoServerCaching() { }
    public void SetValidUntilExpires(bool validUntilExpires) { }
    public void SetAllowResponseInBrowserHistory(bool allow) { }
    public void SetOmitVaryStar(bool omit) { }
    public void SetSlidingExpiration(bool slide) { }

    public void SetRevalidation(HttpCacheRevalidation revalidation)
    {
        if (revalidation != HttpCacheRevalidation.None)
            AppendCacheExtension(revalidation == HttpCacheRevalidation.AllCaches ? "must-revalidate" : "proxy-revalidate");
    }

    internal void AddTo(NameValueCollection headers)
    {
        bool isKept = _cacheability is not (HttpCacheability.NoCache or HttpCacheability.Server);
        if (!isKept)
            (_headers["Pragma"], _headers["Expires"]) = ("no-cache", "-1");
        if (VaryByHeaders.Names.Count > 0)
            _headers["Vary"] = string.Join(", ", VaryByHeaders.Names);
        _headers["Cache-Control"] = (_cacheability == HttpCacheability.Public ? "public" : isKept ? "private" : "no-cache") + _extensions;
        foreach (string name in _headers)
            headers[name] ??= _headers[name];
    }
}

public sealed class HttpCacheVaryByHeaders
{
    internal Collections.Generic.SortedSet<string> Names { get; } = [];
    public bool this[string header] { get => Names.Contains(header); set => _ = value ? Names.Add(header) : Names.Remove(header); }
}

public sealed class HttpCachePolicy : HttpCachePolicyBase;
