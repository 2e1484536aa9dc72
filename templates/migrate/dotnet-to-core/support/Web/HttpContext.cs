using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Security.Principal;
using System.Threading;
using System.Xml.Linq;
using Bridge.Support;

namespace System.Web;

/// <summary>The old view of a request, over ASP.NET Core's, which is <see cref="Core"/>.</summary>
public abstract class HttpContextBase
{
    private protected HttpContext Owner;
    private IPrincipal _user;

    public Microsoft.AspNetCore.Http.HttpContext Core => Request.Core.HttpContext;
    public HttpRequest Request { get; private protected init; }
    public HttpResponse Response { get; private protected init; }
    public IDictionary Items { get; private protected init; }
    public HttpServerUtility Server { get; } = new();
    public HttpApplicationState Application => HttpApplicationState.Shared;
    public Caching.Cache Cache => HttpRuntime.Cache;
    public DateTime Timestamp { get; } = DateTime.Now;
    public IPrincipal User { get => Owner._user; set => Owner._user = value; }
    public HttpApplication ApplicationInstance { get; set; }
    public IHttpHandler Handler { get; internal set; }
    public IHttpHandler CurrentHandler => Owner.Handler;
    public Exception Error { get; internal set; }
    public bool SkipAuthorization { get; set; }
    public bool IsDebuggingEnabled => false;
    public bool IsCustomErrorEnabled => true;

    public void ClearError() => Owner.Error = null;
    public void RewritePath(string path) => RewritePath(path, false);

    /// <summary>The endpoint is already chosen, so only a rewrite that changes nothing can be served.</summary>
    public void RewritePath(string path, bool rebaseClientPath)
    {
        if (!VirtualPathUtility.ToAbsolute(path).Equals(Request.Url.PathAndQuery, StringComparison.OrdinalIgnoreCase))
            throw new Untranslated("rewriting a request to another path");
    }
}

public sealed class HttpContext : HttpContextBase
{
    private static readonly AsyncLocal<HttpContext> Ambient = new();
    private static readonly ConcurrentDictionary<string, ILookup<string, string>> Resources = new();

    internal HttpContext(Microsoft.AspNetCore.Http.HttpContext core, byte[] body)
    {
        Owner = this;
        Request = new HttpRequest(core.Request, body);
        Response = new HttpResponse(core.Response, this);
        Items = new Hashtable();
    }

    public static HttpContext Current { get => Ambient.Value is { Response.IsSent: false } live ? live : null; set => Ambient.Value = value; }

    internal bool IsCompleted { get; set; }
    /// <summary>Why the request must fail, whatever its code makes of the exception.</summary>
    internal Exception Spoiled { get; private set; }
    internal bool IsOver => IsCompleted || Spoiled != null;

    public static object GetGlobalResourceObject(string classKey, string resourceKey) => GetGlobalResourceObject(classKey, resourceKey, null);

    /// <summary>A text from the old site's App_GlobalResources.</summary>
    public static object GetGlobalResourceObject(string classKey, string resourceKey, CultureInfo culture)
    {
        culture ??= CultureInfo.CurrentUICulture;
        string file = Path.Combine(Site.Current.Folder, "App_GlobalResources", $"{classKey}.{culture.Name}".TrimEnd('.') + ".resx");
        var texts = Resources.GetOrAdd(file, _ => (File.Exists(file) ? XElement.Load(file).Elements("data") : [])
            .ToLookup(it => (string)it.Attribute("name"), it => (string)it.Element("value"), StringComparer.OrdinalIgnoreCase));
        return texts[resourceKey].FirstOrDefault() ?? (culture.Name == "" ? null : GetGlobalResourceObject(classKey, resourceKey, culture.Parent));
    }

    internal void Spoil(Exception cause) => Spoiled ??= cause;

    /// <summary>ASP.NET ended a request by aborting its thread, and old code catches that by name.</summary>
    internal void StopIfOver()
    {
        if (Spoiled != null || Response.IsEnded)
            throw (Exception)Activator.CreateInstance(typeof(ThreadAbortException), nonPublic: true);
    }
}

public class HttpContextWrapper : HttpContextBase
{
    public HttpContextWrapper(HttpContext httpContext)
    {
        Owner = httpContext;
        (Request, Response, Items, ApplicationInstance) = (Owner.Request, Owner.Response, Owner.Items, Owner.ApplicationInstance);
    }
}

public abstract class HttpServerUtilityBase
{
    public string MachineName => Environment.MachineName;
    public int ScriptTimeout { get; set; }
    public string MapPath(string path) => Hosting.HostingEnvironment.MapPath(VirtualPathUtility.Combine(HttpContext.Current?.Request.Path ?? "/", path ?? "."));
    public string HtmlEncode(string s) => HttpUtility.HtmlEncode(s);
    public string HtmlDecode(string s) => HttpUtility.HtmlDecode(s);
    public string UrlEncode(string s) => HttpUtility.UrlEncode(s);
    public string UrlDecode(string s) => HttpUtility.UrlDecode(s);
    public string UrlPathEncode(string s) => HttpUtility.UrlPathEncode(s);
    public Exception GetLastError() => HttpContext.Current?.Error;
    public void ClearError() => HttpContext.Current?.ClearError();
}

public sealed class HttpServerUtility : HttpServerUtilityBase;

public sealed class HttpRuntime
{
    public static Caching.Cache Cache { get; } = new();
    public static string AppDomainAppPath => Site.Current.Folder;
    public static string AppDomainAppVirtualPath => Site.Current.PathBase is "" ? "/" : Site.Current.PathBase;
    public static string BinDirectory => AppContext.BaseDirectory;
    public static bool UsingIntegratedPipeline => true;
}

public static class VirtualPathUtility
{
    public static string ToAbsolute(string virtualPath) => virtualPath.StartsWith('~') ? Site.Current.PathBase + "/" + virtualPath[1..].TrimStart('/', '\\') : virtualPath;
    public static string ToAppRelative(string virtualPath) => (virtualPath + "/").StartsWith(Site.Current.PathBase + "/", StringComparison.OrdinalIgnoreCase) ? "~" + virtualPath[Site.Current.PathBase.Length..] : virtualPath;
    public static bool IsAbsolute(string virtualPath) => virtualPath.StartsWith('/');
    public static bool IsAppRelative(string virtualPath) => virtualPath == "~" || virtualPath.StartsWith("~/");
    public static string AppendTrailingSlash(string virtualPath) => string.IsNullOrEmpty(virtualPath) || virtualPath.EndsWith('/') ? virtualPath : virtualPath + "/";
    public static string RemoveTrailingSlash(string virtualPath) => virtualPath?.Length > 1 && virtualPath.EndsWith('/') ? virtualPath[..^1] : virtualPath;
    public static string GetFileName(string virtualPath) => Path.GetFileName(RemoveTrailingSlash(virtualPath));
    public static string GetExtension(string virtualPath) => Path.GetExtension(virtualPath);
    public static string GetDirectory(string virtualPath) => virtualPath[..(RemoveTrailingSlash(virtualPath).LastIndexOf('/') + 1)];

    public static string Combine(string basePath, string relativePath)
    {
        relativePath = relativePath.Replace('\\', '/');
        string whole = relativePath.StartsWith('/') || IsAppRelative(relativePath) ? relativePath : basePath[..(basePath.LastIndexOf('/') + 1)] + relativePath;
        var segments = new List<string>();
        foreach (string segment in whole.Split('/'))
        {
            if (segment == ".." && segments.Count < 2)
                throw new HttpException("Cannot use a leading .. to exit above the top directory.");
            if (segment == "..")
                segments.RemoveAt(segments.Count - 1);
            else if (segment != "." && (segment != "" || segments.Count == 0))
                segments.Add(segment);
        }
        return string.Join('/', segments) + (whole.EndsWith('/') || segments is [""] ? "/" : "");
    }
}
