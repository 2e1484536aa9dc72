using System;
using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Text.RegularExpressions;
using System.Threading;
using System.Threading.Tasks;
using System.Web;
using System.Web.Http;
using System.Web.Http.Controllers;
using System.Web.Http.ExceptionHandling;
using System.Web.Http.Filters;
using Microsoft.AspNetCore.Mvc.ActionConstraints;
using Microsoft.AspNetCore.Mvc.Controllers;
using Microsoft.Extensions.Logging;
using Core = Microsoft.AspNetCore.Mvc.Filters;

namespace Bridge.Support;

/// <summary>Gives each <see cref="ApiController"/> Web API's message handlers, filters, binding and responses.</summary>
public sealed class WebApiControllers() : OldControllers(typeof(ApiController)), Core.IAsyncResourceFilter, IActionConstraint
{
    private static readonly HttpRequestOptionsKey<Func<HttpRequestMessage, Task<HttpResponseMessage>>> Rest = new(nameof(Rest));
    private static readonly Lazy<HttpMessageInvoker> Handlers = new(() => new HttpMessageInvoker(
        GlobalConfiguration.Configuration.MessageHandlers.Reverse().Aggregate((HttpMessageHandler)new Innermost(), (inner, outer) =>
        {
            outer.InnerHandler = inner;
            return outer;
        })));

    public int Order => int.MaxValue;
    protected override IActionConstraint Constraint => this;

    /// <summary>Lets code link to a route by its name, whichever side serves it.</summary>
    public static void NameRoute(string name, string template) => GlobalConfiguration.Configuration.Routes.MapHttpRoute(name, template);

    public static bool Answers(HttpContext context) =>
        Microsoft.AspNetCore.Http.EndpointHttpContextExtensions.GetEndpoint(context.Core).Metadata.GetMetadata<WebApiControllers>() != null;

    protected override object Resolve(Type controller) => Exchange.Current.Request.GetDependencyScope().GetService(controller);

    /// <summary>Of the actions at one URL, Web API takes the one with the most required parameters that the URL gives.</summary>
    public bool Accept(ActionConstraintContext context)
    {
        var request = context.RouteContext.HttpContext.Request;
        static string Shape(ControllerActionDescriptor action) => Regex.Replace(action.AttributeRouteInfo.Template, @"\{\*?\w+", "{").ToLowerInvariant();
        int Rank(ControllerActionDescriptor action)
        {
            var required = ParameterBinding.Required(action.MethodInfo);
            var given = RouteValues(action, new Dictionary<string, object>()).Keys.Concat(request.Query.Keys)
                .Concat(Regex.Matches(action.AttributeRouteInfo.Template, @"\{\*?(\w+)").Select(found => found.Groups[1].Value));
            return required.Except(given, StringComparer.OrdinalIgnoreCase).Any() ? -1 : required.Count;
        }

        var own = (ControllerActionDescriptor)context.CurrentCandidate.Action;
        var all = context.Candidates.Select(it => it.Action).OfType<ControllerActionDescriptor>().ToList();
        if (Rank(own) >= 0)
            return all.All(other => Shape(other) != Shape(own) || Rank(other) <= Rank(own));
        if (own != all[0] || all.Any(other => Rank(other) >= 0))
            return false;
        // One action still takes the request, to give the old answer. Mono ran a sole action whatever was missing.
        if (!Site.Current.RanOnMono || all.Count > 1)
            request.HttpContext.Items[this] = "no action fits";
        return true;
    }

    public async Task OnResourceExecutionAsync(Core.ResourceExecutingContext context, Core.ResourceExecutionDelegate next)
    {
        HttpContext web = HttpContext.Current;
        var action = (ControllerActionDescriptor)context.ActionDescriptor;
        var exchange = new Exchange(web, action, RouteValues(action, context.RouteData.Values));
        bool hasRun = false;
        exchange.Request.Options.Set(Rest, async request =>
        {
            exchange.Request = request;
            if (context.HttpContext.Items.ContainsKey(this))
                return Errors.NoAction(request, action.ControllerName);
            hasRun = true;
            Core.ResourceExecutedContext executed = await next();
            executed.ExceptionHandled = true;
            return executed.Exception == null ? exchange.Response : await Unhandled(request, executed.Exception);
        });
        try
        {
            await Write(await Handlers.Value.SendAsync(exchange.Request, context.HttpContext.RequestAborted), web);
        }
        catch (Exception error) when (error is not ThreadAbortException)
        {
            await Write(await Unhandled(exchange.Request, error), web);
        }
        if (!hasRun)
            context.Result = new Microsoft.AspNetCore.Mvc.EmptyResult();
    }

    public override async Task OnActionExecutionAsync(Core.ActionExecutingContext core, Core.ActionExecutionDelegate next)
    {
        Exchange exchange = Exchange.Current;
        CancellationToken aborted = core.HttpContext.RequestAborted;
        var controller = (ApiController)core.Controller;
        HttpActionContext context = controller.Begin(exchange);
        List<IFilter> filters = context.ActionDescriptor.Filters();

        Func<Task<HttpResponseMessage>> act = async () =>
        {
            try
            {
                return await Respond(context, await Call(core, next, context.ActionArguments), aborted);
            }
            catch (HttpResponseException thrown)
            {
                return thrown.Response;
            }
        };
        act = filters.OfType<IActionFilter>().Reverse().Aggregate(act, (rest, filter) => () => filter.ExecuteActionFilterAsync(context, aborted, rest));
        Func<Task<HttpResponseMessage>> run = async () =>
        {
            await ParameterBinding.Bind(context, exchange, aborted);
            return await act();
        };
        run = filters.OfType<IAuthorizationFilter>().Reverse().Aggregate(run, (rest, filter) => () => filter.ExecuteAuthorizationFilterAsync(context, aborted, rest));
        try
        {
            exchange.Response = await Authenticate(context, [.. filters.OfType<IAuthenticationFilter>()], run, aborted);
        }
        catch (HttpResponseException thrown)
        {
            exchange.Response = thrown.Response;
        }
        catch (Exception error) when (error is not ThreadAbortException)
        {
            await Log(exchange.Request, error);
            var failed = new HttpActionExecutedContext(context, error);
            context.Response = null;
            foreach (IExceptionFilter filter in filters.OfType<IExceptionFilter>().Reverse())
                await filter.ExecuteExceptionFilterAsync(failed, aborted);
            exchange.Response = failed.Response ?? await Unhandled(exchange.Request, failed.Exception ?? error, isLogged: true);
        }
        Conclude(core);
    }

    private static async Task<HttpResponseMessage> Authenticate(HttpActionContext context, List<IAuthenticationFilter> filters, Func<Task<HttpResponseMessage>> rest, CancellationToken aborted)
    {
        if (filters is [])
            return await rest();
        var attempt = new HttpAuthenticationContext(context, context.RequestContext.Principal);
        foreach (IAuthenticationFilter filter in filters.TakeWhile(_ => attempt.ErrorResult == null))
            await filter.AuthenticateAsync(attempt, aborted);
        context.RequestContext.Principal = attempt.Principal;
        var challenge = new HttpAuthenticationChallengeContext(context, attempt.ErrorResult ?? new Continuation(rest));
        foreach (IAuthenticationFilter filter in filters)
            await filter.ChallengeAsync(challenge, aborted);
        return await challenge.Result.ExecuteAsync(aborted);
    }

    private static async Task<HttpResponseMessage> Respond(HttpActionContext context, object value, CancellationToken aborted) => value switch
    {
        HttpResponseMessage response => response,
        IHttpActionResult result => await result.ExecuteAsync(aborted),
        _ when context.ActionDescriptor.ReturnType is not { } type => new HttpResponseMessage(Site.Current.RanOnMono ? HttpStatusCode.OK : HttpStatusCode.NoContent),
        _ when typeof(HttpResponseMessage).IsAssignableFrom(context.ActionDescriptor.ReturnType) || typeof(IHttpActionResult).IsAssignableFrom(context.ActionDescriptor.ReturnType) =>
            throw new InvalidOperationException("The action returned null in place of a response."),
        _ => context.Request.Negotiate(HttpStatusCode.OK, context.ActionDescriptor.ReturnType, value),
    };

    private static async Task Log(HttpRequestMessage request, Exception error)
    {
        foreach (IExceptionLogger logger in GlobalConfiguration.Configuration.Services.All<IExceptionLogger>())
            await logger.LogAsync(new ExceptionLoggerContext(new ExceptionContext(error, request)), default);
    }

    private static async Task<HttpResponseMessage> Unhandled(HttpRequestMessage request, Exception error, bool isLogged = false)
    {
        if (error is HttpResponseException thrown)
            return thrown.Response;
        if (error is ThreadAbortException)
            return new HttpResponseMessage();
        if (!isLogged)
            await Log(request, error);
        Site.Log.LogError(error, "{Path} failed", request.RequestUri.AbsolutePath);
        var context = new ExceptionHandlerContext(new ExceptionContext(error, request));
        foreach (IExceptionHandler handler in GlobalConfiguration.Configuration.Services.All<IExceptionHandler>())
            await handler.HandleAsync(context, default);
        return context.Result == null ? request.CreateErrorResponse(HttpStatusCode.InternalServerError, error) : await context.Result.ExecuteAsync(default);
    }

    private static async Task Write(HttpResponseMessage message, HttpContext web)
    {
        HttpResponse response = web.Response;
        if (response.IsEnded)
            return;
        byte[] body = await message.Content.ReadAsByteArrayAsync();
        response.StatusCode = (int)message.StatusCode;
        response.StatusDescription = message.ReasonPhrase;
        response.SuppressFormsAuthenticationRedirect |= web.Request.Headers["X-Requested-With"] == "XMLHttpRequest" || Site.Current.RanOnMono;
        if (message.Headers.CacheControl == null)
            response.Cache.SetCacheability(HttpCacheability.NoCache);
        foreach (var (name, values) in message.Headers.Concat(message.Content.Headers))
            values.ToList().ForEach(value => response.AppendHeader(name, value));
        response.BinaryWrite(body);
        message.Dispose();
    }

    private sealed class Innermost : HttpMessageHandler
    {
        protected override Task<HttpResponseMessage> SendAsync(HttpRequestMessage request, CancellationToken cancellationToken) =>
            request.Options.TryGetValue(Rest, out var rest) ? rest(request) : throw new InvalidOperationException("A message handler replaced the request.");
    }

    private sealed class Continuation(Func<Task<HttpResponseMessage>> rest) : IHttpActionResult
    {
        public Task<HttpResponseMessage> ExecuteAsync(CancellationToken cancellationToken) => rest();
    }
}

/// <summary>One request as Web API sees it.</summary>
internal sealed class Exchange
{
    public Exchange(HttpContext web, ControllerActionDescriptor action, Dictionary<string, object> routeValues)
    {
        (Action, RouteValues) = (action, routeValues);
        Request = new HttpRequestMessage(new HttpMethod(web.Request.HttpMethod), web.Request.Url) { Content = new ByteArrayContent(web.Request.Body) };
        foreach (string name in web.Request.Headers.AllKeys)
            _ = Request.Headers.TryAddWithoutValidation(name, web.Request.Headers[name]) || Request.Content.Headers.TryAddWithoutValidation(name, web.Request.Headers[name]);
        Request.Options.TryAdd("MS_HttpContext", new HttpContextWrapper(web));
        web.Core.Features.Set(this);
    }

    public static Exchange Current => HttpContext.Current?.Core.Features.Get<Exchange>();

    public ControllerActionDescriptor Action { get; }
    public Dictionary<string, object> RouteValues { get; }
    public HttpRequestMessage Request { get; set; }
    public HttpResponseMessage Response { get; set; }
    public System.Web.Http.Dependencies.IDependencyScope Scope { get; set; }
}
