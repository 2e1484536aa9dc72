using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Linq;
using System.Net.Http;
using System.Net.Http.Formatting;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http.Controllers;
using System.Web.Http.Dependencies;
using System.Web.Http.Filters;
using System.Web.Routing;

namespace System.Web.Http
{
    public static class GlobalConfiguration
    {
        public static HttpConfiguration Configuration { get; internal set; } = new();
        public static void Configure(Action<HttpConfiguration> configurationCallback) => configurationCallback(Configuration);
    }

    public enum IncludeErrorDetailPolicy { Default, LocalOnly, Always, Never }

    public class HttpConfiguration
    {
        public HttpRouteCollection Routes { get; } = new();
        public HttpFilterCollection Filters { get; } = new();
        public MediaTypeFormatterCollection Formatters { get; } = [new JsonMediaTypeFormatter(), new XmlMediaTypeFormatter(), new FormUrlEncodedMediaTypeFormatter()];
        public Collection<DelegatingHandler> MessageHandlers { get; } = [];
        public ServicesContainer Services { get; } = new();
        public IDependencyResolver DependencyResolver { get; set; } = new EmptyResolver();
        public IncludeErrorDetailPolicy IncludeErrorDetailPolicy { get; set; }
        public Collections.Concurrent.ConcurrentDictionary<object, object> Properties { get; } = new();

        public void EnsureInitialized() { }

        private sealed class EmptyResolver : IDependencyResolver
        {
            public IDependencyScope BeginScope() => this;
            public object GetService(Type serviceType) => null;
            public IEnumerable<object> GetServices(Type serviceType) => [];
            public void Dispose() { }
        }
    }

    /// <summary>The attributes on the actions do the routing. These serve only to make links.</summary>
    public class HttpRouteCollection
    {
        internal Dictionary<string, (string Template, RouteValueDictionary Defaults)> Named { get; } = new(StringComparer.OrdinalIgnoreCase);
    }

    public static class HttpRouteCollectionExtensions
    {
        public static Routing.IHttpRoute MapHttpRoute(this HttpRouteCollection routes, string name, string routeTemplate, object defaults = null, object constraints = null)
        {
            routes.Named[name ?? ""] = (routeTemplate, new RouteValueDictionary(defaults));
            return null;
        }
    }

    public sealed class RouteParameter
    {
        public static readonly RouteParameter Optional = new();
        public override string ToString() => "";
    }
}

namespace System.Web.Http.Routing
{
    public interface IHttpRoute;

    public interface IHttpRouteData
    {
        IDictionary<string, object> Values { get; }
    }

    public class UrlHelper(HttpRequestMessage request)
    {
        public string Link(string routeName, object routeValues) => new Uri(request.RequestUri, Route(routeName, routeValues)).AbsoluteUri;
        public string Content(string path) => new Uri(request.RequestUri, VirtualPathUtility.ToAbsolute(path)).AbsoluteUri;

        public string Route(string routeName, object routeValues)
        {
            var (template, defaults) = GlobalConfiguration.Configuration.Routes.Named[routeName];
            return new RouteValueDictionary(routeValues).Link(template, defaults, request.GetRouteData().Values);
        }
    }
}

namespace System.Web.Http.Dependencies
{
    public interface IDependencyScope : IDisposable
    {
        object GetService(Type serviceType);
        IEnumerable<object> GetServices(Type serviceType);
    }

    public interface IDependencyResolver : IDependencyScope
    {
        IDependencyScope BeginScope();
    }
}

namespace System.Web.Http.Controllers
{
    public class ServicesContainer
    {
        private readonly List<(Type Kind, object Service)> _services = [];

        public void Add(Type serviceType, object service) => _services.Add((serviceType, service));

        public void Replace(Type serviceType, object service)
        {
            _services.RemoveAll(it => it.Kind == serviceType);
            Add(serviceType, service);
        }

        internal IEnumerable<T> All<T>() => _services.Where(it => it.Kind == typeof(T)).Select(it => (T)it.Service);
    }
}

namespace System.Web.Http.ExceptionHandling
{
    public class ExceptionContext(Exception exception, HttpRequestMessage request)
    {
        public Exception Exception => exception;
        public HttpRequestMessage Request => request;
    }

    public class ExceptionLoggerContext(ExceptionContext exceptionContext) : ExceptionContext(exceptionContext.Exception, exceptionContext.Request)
    {
        public ExceptionContext ExceptionContext => this;
    }

    public class ExceptionHandlerContext(ExceptionContext exceptionContext) : ExceptionLoggerContext(exceptionContext)
    {
        public IHttpActionResult Result { get; set; }
    }

    public interface IExceptionLogger
    {
        Task LogAsync(ExceptionLoggerContext context, CancellationToken cancellationToken);
    }

    public interface IExceptionHandler
    {
        Task HandleAsync(ExceptionHandlerContext context, CancellationToken cancellationToken);
    }

    public abstract class ExceptionLogger : IExceptionLogger
    {
        public virtual void Log(ExceptionLoggerContext context) { }
        public virtual bool ShouldLog(ExceptionLoggerContext context) => true;

        public virtual Task LogAsync(ExceptionLoggerContext context, CancellationToken cancellationToken)
        {
            Log(context);
            return Task.CompletedTask;
        }

        Task IExceptionLogger.LogAsync(ExceptionLoggerContext context, CancellationToken cancellationToken) => ShouldLog(context) ? LogAsync(context, cancellationToken) : Task.CompletedTask;
    }

    public abstract class ExceptionHandler : IExceptionHandler
    {
        public virtual void Handle(ExceptionHandlerContext context) { }
        public virtual bool ShouldHandle(ExceptionHandlerContext context) => true;

        public virtual Task HandleAsync(ExceptionHandlerContext context, CancellationToken cancellationToken)
        {
            Handle(context);
            return Task.CompletedTask;
        }

        Task IExceptionHandler.HandleAsync(ExceptionHandlerContext context, CancellationToken cancellationToken) => ShouldHandle(context) ? HandleAsync(context, cancellationToken) : Task.CompletedTask;
    }
}
