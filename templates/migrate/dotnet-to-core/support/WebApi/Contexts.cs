using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Net.Http;
using System.Reflection;
using System.Security.Principal;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http.Filters;
using System.Web.Http.ModelBinding;
using System.Web.Http.Routing;
using Bridge.Support;

namespace System.Web.Http.Controllers;

public interface IHttpController;

public class HttpRequestContext
{
    /// <summary>Web API 1 went by the thread's principal, and Web API 2 by the request's.</summary>
    public IPrincipal Principal
    {
        get => !Site.Current.RanOnMono && HttpContext.Current?.User is { Identity.IsAuthenticated: true } user ? user : Thread.CurrentPrincipal;
        set => Thread.CurrentPrincipal = HttpContext.Current.User = value;
    }

    public bool IsLocal => HttpContext.Current.Request.IsLocal;
    public string VirtualPathRoot => HttpRuntime.AppDomainAppVirtualPath;
    public HttpConfiguration Configuration => GlobalConfiguration.Configuration;
    public IHttpRouteData RouteData => Exchange.Current.Request.GetRouteData();
    public UrlHelper Url => new(Exchange.Current.Request);
}

public class HttpControllerDescriptor
{
    public Type ControllerType { get; internal init; }
    public string ControllerName { get; internal init; }
    public Collection<T> GetCustomAttributes<T>() where T : class => GetCustomAttributes<T>(true);
    public Collection<T> GetCustomAttributes<T>(bool inherit) where T : class => [.. ControllerType.GetCustomAttributes(inherit).OfType<T>()];
}

public abstract class HttpActionDescriptor
{
    internal MethodInfo Method { get; init; }
    public HttpControllerDescriptor ControllerDescriptor { get; internal init; }
    public string ActionName => Method.GetCustomAttribute<ActionNameAttribute>()?.Name ?? Method.Name;

    /// <summary>Without any task around it; null for none.</summary>
    public Type ReturnType => Method.ReturnType == typeof(void) || Method.ReturnType == typeof(Task) ? null
        : typeof(Task).IsAssignableFrom(Method.ReturnType) ? Method.ReturnType.GetGenericArguments()[0] : Method.ReturnType;

    public Collection<T> GetCustomAttributes<T>() where T : class => GetCustomAttributes<T>(true);
    public Collection<T> GetCustomAttributes<T>(bool inherit) where T : class => [.. Method.GetCustomAttributes(inherit).OfType<T>()];

    /// <summary>The global ones, the controller's and the action's. Of a kind that allows no more than one, the nearest.</summary>
    internal List<IFilter> Filters()
    {
        var filters = new List<IFilter>();
        foreach (var scope in new IList<IFilter>[] { GlobalConfiguration.Configuration.Filters.Instances, ControllerDescriptor.GetCustomAttributes<IFilter>(), GetCustomAttributes<IFilter>() })
        {
            filters.RemoveAll(outer => scope.Any(inner => inner is Override hiding ? hiding.Kind.IsInstanceOfType(outer) : !inner.AllowMultiple && inner.GetType() == outer.GetType()));
            filters.AddRange(scope);
        }
        return filters;
    }
}

public class ReflectedHttpActionDescriptor : HttpActionDescriptor
{
    public MethodInfo MethodInfo => Method;
}

public class HttpControllerContext
{
    public HttpRequestMessage Request { get; internal init; }
    public IHttpController Controller { get; internal init; }
    public HttpControllerDescriptor ControllerDescriptor { get; internal init; }
    public HttpRequestContext RequestContext { get; } = new();
    public HttpConfiguration Configuration => GlobalConfiguration.Configuration;
    public IHttpRouteData RouteData => Request.GetRouteData();
}

public class HttpActionContext
{
    internal HttpActionContext(Exchange exchange, ApiController controller)
    {
        var descriptor = new HttpControllerDescriptor { ControllerType = controller.GetType(), ControllerName = exchange.Action.ControllerName };
        ControllerContext = new HttpControllerContext { Request = exchange.Request, Controller = controller, ControllerDescriptor = descriptor };
        ActionDescriptor = new ReflectedHttpActionDescriptor { Method = exchange.Action.MethodInfo, ControllerDescriptor = descriptor };
    }

    public HttpControllerContext ControllerContext { get; }
    public HttpActionDescriptor ActionDescriptor { get; }
    public HttpRequestMessage Request => ControllerContext.Request;
    public HttpRequestContext RequestContext => ControllerContext.RequestContext;
    public HttpResponseMessage Response { get; set; }
    public ModelStateDictionary ModelState { get; } = [];
    public Dictionary<string, object> ActionArguments { get; } = [];
}
