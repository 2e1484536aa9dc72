using System;
using System.Collections.Generic;
using System.IO;
using System.Reflection;
using System.Security.Principal;
using System.Text;
using System.Threading.Tasks;
using System.Web;
using Microsoft.AspNetCore.Builder;
using Microsoft.AspNetCore.HttpOverrides;
using Microsoft.Extensions.Configuration;
using Microsoft.Extensions.Logging;

namespace Bridge.Support;

/// <summary>What Web.config and Global.asax did for every request. The "Site" section of appsettings.json fills it.</summary>
public sealed class Site
{
    public static Site Current { get; private set; } = new();
    internal static ILogger Log { get; private set; }

    /// <summary>Mono's Web API leaves null properties out of JSON, and words its errors differently from Microsoft's.</summary>
    public bool RanOnMono { get; set; }
    /// <summary>What <c>~</c> means in a path.</summary>
    public string Folder { get; set; }
    /// <summary>Such as <c>/shop</c> for a site in a virtual directory.</summary>
    public string PathBase { get; set => field = value?.TrimEnd('/') ?? ""; } = "";
    public string Culture { get; set; }
    public string UICulture { get; set; }
    public string LoginPage { get; set; }
    public string LoginCookie { get; set; }
    public bool ValidatesHandlerInput { get; set; } = true;
    public int MaxRequestKilobytes { get; set; } = 4096;
    public Dictionary<string, string> Headers { get; } = [];
    public List<string> OldAssemblies { get; } = [];

    public Func<HttpApplication> Application { get; set; } = () => new HttpApplication();
    public List<Type> Modules { get; } = [];
    /// <summary>Says who the visitor is, before the application's own events run.</summary>
    public Func<HttpContext, Task<IPrincipal>> Login { get; set; }
    /// <summary>The first that fits a request decides.</summary>
    public List<UrlRule> Rules { get; } = [];

    internal static void Start(WebApplication app, Action<Site> configure)
    {
        app.Configuration.GetSection("Site").Bind(Current);
        Current.Folder = Path.TrimEndingDirectorySeparator(Path.GetFullPath(Current.Folder ?? app.Environment.ContentRootPath)) + Path.DirectorySeparatorChar;
        Log = app.Logger;
        string data = Path.Combine(Current.Folder, "App_Data") + Path.DirectorySeparatorChar;
        AppDomain.CurrentDomain.SetData("DataDirectory", data);
        Encoding.RegisterProvider(CodePagesEncodingProvider.Instance);
        Settings.Load(app.Configuration, data);
        // The old assemblies are one now, and code still names them when it finds a type by text.
        Assembly own = typeof(Site).Assembly;
        AppDomain.CurrentDomain.AssemblyResolve += (_, wanted) => Current.OldAssemblies.Contains(wanted.Name.Split(',')[0]) ? own : null;
        configure(Current);
        Current.Application().Start();
    }
}

public static class SiteExtensions
{
    /// <summary>Runs <c>Application_Start</c>, and then the old pipeline around each endpoint.</summary>
    public static void UseSite(this WebApplication app, Action<Site> configure)
    {
        Site.Start(app, configure);
        app.UseForwardedHeaders(new ForwardedHeadersOptions { ForwardedHeaders = ForwardedHeaders.XForwardedFor | ForwardedHeaders.XForwardedProto });
        app.UsePathBase(Site.Current.PathBase);
        app.UseRouting();
        app.Use(Pipeline.Run);
    }

    /// <summary>With no verb, the handler takes all.</summary>
    public static IEndpointConventionBuilder MapHandler<T>(this WebApplication app, string path, string verb = null) where T : IHttpHandler, new()
    {
        static Task Run(Microsoft.AspNetCore.Http.HttpContext _)
        {
            HttpContext context = HttpContext.Current;
            context.Request.ValidatesInput = Site.Current.ValidatesHandlerInput;
            context.Handler = new T();
            if (context.Handler is HttpTaskAsyncHandler asynchronous)
                return asynchronous.ProcessRequestAsync(context);
            context.Handler.ProcessRequest(context);
            return Task.CompletedTask;
        }

        return verb == null ? app.Map(path, Run) : app.MapMethods(path, [verb], Run);
    }
}

/// <summary>Refuses every request, as a check of the old system has not been moved. Move the check before you remove it.</summary>
[AttributeUsage(AttributeTargets.Method, Inherited = false)]
public sealed class ClosedAttribute(string reason) : Attribute
{
    public string Reason => reason;
}

/// <summary>One <c>allow</c> or <c>deny</c> of Web.config, for a path and all below it.</summary>
public sealed record UrlRule(bool Allows, string Path, string Users = "", string Roles = "", string Verbs = "")
{
    public static UrlRule Allow(string path, string users = "", string roles = "", string verbs = "") => new(true, path, users, roles, verbs);
    public static UrlRule Deny(string path, string users = "", string roles = "", string verbs = "") => new(false, path, users, roles, verbs);

    internal static string[] Names(string list) => (list ?? "").Split(',', StringSplitOptions.TrimEntries | StringSplitOptions.RemoveEmptyEntries);

    /// <summary>What <c>[Authorize]</c> asks: a signed-in visitor with one of the names and one of the roles, where any are listed.</summary>
    internal static bool Meets(IPrincipal user, string users, string roles) =>
        user?.Identity?.IsAuthenticated == true
        && (Names(users) is [] || Has(users, user.Identity.Name))
        && (Names(roles) is [] || Array.Exists(Names(roles), user.IsInRole));

    internal bool Fits(HttpContext context)
    {
        IPrincipal user = context.User;
        bool isKnown = user?.Identity?.IsAuthenticated == true;
        string path = context.Request.Core.Path.Value.TrimStart('/') + "/";
        return (Path == "" || path.StartsWith(Path + "/", StringComparison.OrdinalIgnoreCase))
            && (Verbs == "" || Has(Verbs, context.Request.HttpMethod))
            && (Has(Users, "*") || Has(Users, isKnown ? user.Identity.Name : "?") || user != null && Array.Exists(Names(Roles), user.IsInRole));
    }

    private static bool Has(string list, string name) => Array.Exists(Names(list), it => it.Equals(name, StringComparison.OrdinalIgnoreCase));
}
