using System.Collections.Generic;
using System.Net.Http;
using System.Reflection;
using System.Runtime.ExceptionServices;
using System.Security.Principal;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http.Controllers;

namespace System.Web.Http.Filters;

public interface IFilter
{
    bool AllowMultiple { get; }
}

public interface IAuthenticationFilter : IFilter
{
    Task AuthenticateAsync(HttpAuthenticationContext context, CancellationToken cancellationToken);
    Task ChallengeAsync(HttpAuthenticationChallengeContext context, CancellationToken cancellationToken);
}

public interface IAuthorizationFilter : IFilter
{
    Task<HttpResponseMessage> ExecuteAuthorizationFilterAsync(HttpActionContext actionContext, CancellationToken cancellationToken, Func<Task<HttpResponseMessage>> continuation);
}

public interface IActionFilter : IFilter
{
    Task<HttpResponseMessage> ExecuteActionFilterAsync(HttpActionContext actionContext, CancellationToken cancellationToken, Func<Task<HttpResponseMessage>> continuation);
}

public interface IExceptionFilter : IFilter
{
    Task ExecuteExceptionFilterAsync(HttpActionExecutedContext actionExecutedContext, CancellationToken cancellationToken);
}

public class HttpFilterCollection
{
    internal List<IFilter> Instances { get; } = [];
    public int Count => Instances.Count;
    public void Add(IFilter filter) => Instances.Add(filter);
    public void Clear() => Instances.Clear();
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
public abstract class FilterAttribute : Attribute, IFilter
{
    public virtual bool AllowMultiple => GetType().GetCustomAttribute<AttributeUsageAttribute>().AllowMultiple;
}

/// <summary>Hides the filters of one kind that are further from the action.</summary>
public abstract class Override(Type kind) : FilterAttribute
{
    internal Type Kind => kind;
}

public abstract class AuthorizationFilterAttribute : FilterAttribute, IAuthorizationFilter
{
    public virtual void OnAuthorization(HttpActionContext actionContext) { }

    public virtual Task OnAuthorizationAsync(HttpActionContext actionContext, CancellationToken cancellationToken)
    {
        OnAuthorization(actionContext);
        return Task.CompletedTask;
    }

    async Task<HttpResponseMessage> IAuthorizationFilter.ExecuteAuthorizationFilterAsync(HttpActionContext actionContext, CancellationToken cancellationToken, Func<Task<HttpResponseMessage>> continuation)
    {
        await OnAuthorizationAsync(actionContext, cancellationToken);
        return actionContext.Response ?? await continuation();
    }
}

public abstract class ActionFilterAttribute : FilterAttribute, IActionFilter
{
    public virtual void OnActionExecuting(HttpActionContext actionContext) { }
    public virtual void OnActionExecuted(HttpActionExecutedContext actionExecutedContext) { }

    public virtual Task OnActionExecutingAsync(HttpActionContext actionContext, CancellationToken cancellationToken)
    {
        OnActionExecuting(actionContext);
        return Task.CompletedTask;
    }

    public virtual Task OnActionExecutedAsync(HttpActionExecutedContext actionExecutedContext, CancellationToken cancellationToken)
    {
        OnActionExecuted(actionExecutedContext);
        return Task.CompletedTask;
    }

    async Task<HttpResponseMessage> IActionFilter.ExecuteActionFilterAsync(HttpActionContext actionContext, CancellationToken cancellationToken, Func<Task<HttpResponseMessage>> continuation)
    {
        await OnActionExecutingAsync(actionContext, cancellationToken);
        if (actionContext.Response != null)
            return actionContext.Response;
        var executed = new HttpActionExecutedContext(actionContext, null);
        try
        {
            executed.Response = await continuation();
        }
        catch (Exception error)
        {
            (executed.Response, executed.Exception) = (null, error);
        }
        await OnActionExecutedAsync(executed, cancellationToken);
        if (executed.Response == null)
            ExceptionDispatchInfo.Throw(executed.Exception ?? new InvalidOperationException($"{GetType().Name} left neither a response nor an exception."));
        return executed.Response;
    }
}

public abstract class ExceptionFilterAttribute : FilterAttribute, IExceptionFilter
{
    public virtual void OnException(HttpActionExecutedContext actionExecutedContext) { }

    public virtual Task OnExceptionAsync(HttpActionExecutedContext actionExecutedContext, CancellationToken cancellationToken)
    {
        OnException(actionExecutedContext);
        return Task.CompletedTask;
    }

    Task IExceptionFilter.ExecuteExceptionFilterAsync(HttpActionExecutedContext actionExecutedContext, CancellationToken cancellationToken) => OnExceptionAsync(actionExecutedContext, cancellationToken);
}

public class HttpActionExecutedContext(HttpActionContext actionContext, Exception exception)
{
    public HttpActionContext ActionContext => actionContext;
    public Exception Exception { get; set; } = exception;
    public HttpRequestMessage Request => actionContext.Request;
    public HttpResponseMessage Response { get => actionContext.Response; set => actionContext.Response = value; }
}

public class HttpAuthenticationContext(HttpActionContext actionContext, IPrincipal principal)
{
    public HttpActionContext ActionContext => actionContext;
    public HttpRequestMessage Request => actionContext.Request;
    public IPrincipal Principal { get; set; } = principal;
    public IHttpActionResult ErrorResult { get; set; }
}

public class HttpAuthenticationChallengeContext(HttpActionContext actionContext, IHttpActionResult result)
{
    public HttpActionContext ActionContext => actionContext;
    public HttpRequestMessage Request => actionContext.Request;
    public IHttpActionResult Result { get; set; } = result;
}
