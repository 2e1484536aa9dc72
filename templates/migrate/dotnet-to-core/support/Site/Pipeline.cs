using System;
using System.Collections.Concurrent;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Security.Principal;
using System.Threading;
using System.Threading.Tasks;
using System.Web;
using Microsoft.AspNetCore.Routing;
using Microsoft.Extensions.Logging;
using Core = Microsoft.AspNetCore.Http;

namespace Bridge.Support;

/// <summary>Raises ASP.NET's events around an endpoint, in their order, and holds the response back until the last.</summary>
internal static class Pipeline
{
    private static readonly ConcurrentBag<HttpApplication> Idle = [];

    private static readonly string[] BeforeTheHandler =
    [
        "AuthorizeRequest", "PostAuthorizeRequest", "ResolveRequestCache", "PostResolveRequestCache", "MapRequestHandler",
        "PostMapRequestHandler", "AcquireRequestState", "PostAcquireRequestState", "PreRequestHandlerExecute",
    ];

    public static async Task Run(Core.HttpContext core, Core.RequestDelegate next)
    {
        if (Core.EndpointHttpContextExtensions.GetEndpoint(core) is not RouteEndpoint endpoint)
        {
            await next(core);
            return;
        }
        if (endpoint.Metadata.GetMetadata<ClosedAttribute>() is { } closed)
        {
            Site.Log.LogWarning("{Endpoint} is closed: {Reason}", endpoint.DisplayName, closed.Reason);
            core.Response.StatusCode = 403;
            return;
        }

        var body = new MemoryStream();
        core.Features.Get<Core.Features.IHttpMaxRequestBodySizeFeature>().MaxRequestBodySize = Site.Current.MaxRequestKilobytes * 1024L;
        await core.Request.Body.CopyToAsync(body);
        var context = HttpContext.Current = new HttpContext(core, body.ToArray());
        CultureInfo.CurrentCulture = Culture(Site.Current.Culture, context.Request) ?? CultureInfo.CurrentCulture;
        CultureInfo.CurrentUICulture = Culture(Site.Current.UICulture, context.Request) ?? CultureInfo.CurrentUICulture;

        HttpApplication application = Idle.TryTake(out var idle) ? idle : HttpApplication.Create(Site.Current);
        application.Serve(context);
        try
        {
            application.RaiseUnlessOver("BeginRequest");
            if (Site.Current.Login != null && !context.IsOver)
                Thread.CurrentPrincipal = context.User = await Site.Current.Login(context);
            application.RaiseUnlessOver("AuthenticateRequest");
            Thread.CurrentPrincipal = context.User ??= new GenericPrincipal(new GenericIdentity(""), []);
            application.RaiseUnlessOver("PostAuthenticateRequest");
            if (!context.IsOver && !context.SkipAuthorization && Site.Current.Rules.Find(rule => rule.Fits(context)) is { Allows: false })
            {
                ErrorPage(context.Response, 401);
                application.CompleteRequest();
            }
            foreach (string name in BeforeTheHandler)
                application.RaiseUnlessOver(name);
            if (!context.IsOver)
                await next(core);
            application.RaiseUnlessOver("PostRequestHandlerExecute", "ReleaseRequestState", "PostReleaseRequestState");
        }
        catch (ThreadAbortException)
        {
        }
        catch (Exception error)
        {
            Fail(application, error);
        }
        Finish(application, context);
        application.Serve(null);
        Idle.Add(application);
        await context.Response.Send();
    }

    private static void Finish(HttpApplication application, HttpContext context)
    {
        HttpResponse response = context.Response;
        if (response.StatusCode == 401 && Site.Current.LoginPage is { } page && !response.SuppressFormsAuthenticationRedirect)
        {
            string target = page.StartsWith('~') || page.StartsWith('/') || page.Contains("://") ? page : "~/" + page;
            response.MoveTo(target + (page.Contains('?') ? "&" : "?") + "ReturnUrl=" + HttpUtility.UrlEncode(context.Request.RawUrl), 302);
        }
        foreach (string name in new[] { "LogRequest", "EndRequest", "PreSendRequestHeaders", "PreSendRequestContent" })
        {
            try
            {
                application.Raise(name);
            }
            catch (ThreadAbortException)
            {
            }
            catch (Exception error)
            {
                Fail(application, error);
            }
        }
        if (context.Spoiled is { } cause)
        {
            Site.Log.LogError(cause, "{Path} cannot be answered", context.Request.Path);
            response.ClearHeaders();
            ErrorPage(response, cause is Untranslated ? 501 : 503);
        }
    }

    private static void Fail(HttpApplication application, Exception error)
    {
        HttpContext context = application.Context;
        context.Error = error;
        try
        {
            application.Raise("Error");
        }
        catch (ThreadAbortException)
        {
            return;
        }
        catch (Exception another)
        {
            Site.Log.LogError(another, "Application_Error failed");
        }
        if (context.Error == null)
            return;
        Site.Log.LogError(error, "{Path} failed", context.Request.Path);
        context.Response.ClearHeaders();
        ErrorPage(context.Response, error is HttpException known ? known.GetHttpCode() : 500);
    }

    private static void ErrorPage(HttpResponse response, int status)
    {
        string title = Microsoft.AspNetCore.WebUtilities.ReasonPhrases.GetReasonPhrase(status);
        response.Replace(status, $"<!DOCTYPE html>\n<html><head><title>{title}</title></head><body><h1>{status} {title}</h1></body></html>\n");
    }

    /// <summary><c>auto</c> takes the visitor's first language, and <c>auto:en-GB</c> names one for those who give none.</summary>
    private static CultureInfo Culture(string setting, HttpRequest request)
    {
        if (string.IsNullOrEmpty(setting))
            return null;
        if (!setting.StartsWith("auto", StringComparison.OrdinalIgnoreCase))
            return CultureInfo.GetCultureInfo(setting);
        try
        {
            if (request.UserLanguages?.FirstOrDefault()?.Split(';')[0] is { } language)
                return CultureInfo.CreateSpecificCulture(CultureInfo.GetCultureInfo(language, predefinedOnly: true).Name);
        }
        catch (CultureNotFoundException)
        {
        }
        return Culture(setting[4..].TrimStart(':'), request);
    }
}
