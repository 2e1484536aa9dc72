using System.Collections.Generic;
using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Security.Principal;
using System.Text;
using System.Web.Routing;
using Bridge.Support;

namespace System.Web.Mvc;

public abstract class ControllerBase
{
    public ControllerContext ControllerContext { get; private set; }
    public bool ValidateRequest { get; set; } = true;
    /// <summary>No view reads these, but actions and filters often share a base class that fills them.</summary>
    public dynamic ViewBag { get; } = new Bag();
    public ViewDataDictionary ViewData { get; } = [];

    protected virtual void Initialize(RequestContext requestContext) { }

    internal ControllerContext Begin(RequestContext request)
    {
        ControllerContext = new ControllerContext(request, this);
        Initialize(request);
        return ControllerContext;
    }

    private sealed class Bag : Dynamic.DynamicObject
    {
        private readonly RouteValueDictionary _values = [];

        public override bool TryGetMember(Dynamic.GetMemberBinder binder, out object result)
        {
            result = _values[binder.Name];
            return true;
        }

        public override bool TrySetMember(Dynamic.SetMemberBinder binder, object value)
        {
            _values[binder.Name] = value;
            return true;
        }
    }
}

public class ViewDataDictionary : RouteValueDictionary
{
    public ModelStateDictionary ModelState { get; } = [];
}

/// <summary>An ASP.NET Core controller with MVC's members, less those for views.</summary>
[Microsoft.AspNetCore.Mvc.Controller]
public abstract class Controller : ControllerBase, IActionFilter, IAuthorizationFilter, IExceptionFilter, IResultFilter, IDisposable
{
    public HttpContextBase HttpContext => ControllerContext?.HttpContext;
    public HttpRequestBase Request => HttpContext?.Request;
    public HttpResponseBase Response => HttpContext?.Response;
    public HttpServerUtilityBase Server => HttpContext?.Server;
    public IPrincipal User => HttpContext?.User;
    public RouteData RouteData => ControllerContext?.RouteData;
    public ModelStateDictionary ModelState => ViewData.ModelState;
    public UrlHelper Url => new(ControllerContext.RequestContext);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }
    protected virtual void OnAuthorization(AuthorizationContext filterContext) { }
    protected virtual void OnActionExecuting(ActionExecutingContext filterContext) { }
    protected virtual void OnActionExecuted(ActionExecutedContext filterContext) { }
    protected virtual void OnResultExecuting(ResultExecutingContext filterContext) { }
    protected virtual void OnResultExecuted(ResultExecutedContext filterContext) { }
    protected virtual void OnException(ExceptionContext filterContext) { }

    protected JsonResult Json(object data) => Json(data, null, null, JsonRequestBehavior.DenyGet);
    protected JsonResult Json(object data, JsonRequestBehavior behavior) => Json(data, null, null, behavior);
    protected JsonResult Json(object data, string contentType) => Json(data, contentType, null, JsonRequestBehavior.DenyGet);
    protected JsonResult Json(object data, string contentType, JsonRequestBehavior behavior) => Json(data, contentType, null, behavior);
    protected virtual JsonResult Json(object data, string contentType, Encoding contentEncoding) => Json(data, contentType, contentEncoding, JsonRequestBehavior.DenyGet);

    protected virtual JsonResult Json(object data, string contentType, Encoding contentEncoding, JsonRequestBehavior behavior) =>
        new() { Data = data, ContentType = contentType, ContentEncoding = contentEncoding, JsonRequestBehavior = behavior };

    protected ContentResult Content(string content) => Content(content, null);
    protected ContentResult Content(string content, string contentType) => Content(content, contentType, null);
    protected virtual ContentResult Content(string content, string contentType, Encoding contentEncoding) => new() { Content = content, ContentType = contentType, ContentEncoding = contentEncoding };
    protected virtual JavaScriptResult JavaScript(string script) => new() { Script = script };
    protected FileContentResult File(byte[] fileContents, string contentType, string fileDownloadName = null) => new(fileContents, contentType) { FileDownloadName = fileDownloadName };
    protected FileStreamResult File(Stream fileStream, string contentType, string fileDownloadName = null) => new(fileStream, contentType) { FileDownloadName = fileDownloadName };
    protected FilePathResult File(string fileName, string contentType, string fileDownloadName = null) => new(fileName, contentType) { FileDownloadName = fileDownloadName };
    protected HttpNotFoundResult HttpNotFound(string statusDescription = null) => new(statusDescription);
    protected virtual RedirectResult Redirect(string url) => new(url);
    protected virtual RedirectResult RedirectPermanent(string url) => new(url, true);
    protected RedirectToRouteResult RedirectToAction(string actionName) => RedirectToAction(actionName, null, null);
    protected RedirectToRouteResult RedirectToAction(string actionName, object routeValues) => RedirectToAction(actionName, null, routeValues);
    protected RedirectToRouteResult RedirectToAction(string actionName, string controllerName) => RedirectToAction(actionName, controllerName, null);
    protected RedirectToRouteResult RedirectToAction(string actionName, string controllerName, object routeValues) => new(Url.Values(actionName, controllerName, routeValues));

    protected bool TryValidateModel(object model)
    {
        ValueBinder.Validate(model, "", AddFirstError);
        return ModelState.IsValid;
    }

    /// <summary>A value that could not be read is not checked further.</summary>
    internal void AddFirstError(string key, string message)
    {
        if (ModelState[key]?.Errors.Any(error => error.ErrorMessage == message || error.ErrorMessage.StartsWith("The value '")) != true)
            ModelState.AddModelError(key, message);
    }

    void IAuthorizationFilter.OnAuthorization(AuthorizationContext filterContext) => OnAuthorization(filterContext);
    void IActionFilter.OnActionExecuting(ActionExecutingContext filterContext) => OnActionExecuting(filterContext);
    void IActionFilter.OnActionExecuted(ActionExecutedContext filterContext) => OnActionExecuted(filterContext);
    void IResultFilter.OnResultExecuting(ResultExecutingContext filterContext) => OnResultExecuting(filterContext);
    void IResultFilter.OnResultExecuted(ResultExecutedContext filterContext) => OnResultExecuted(filterContext);
    void IExceptionFilter.OnException(ExceptionContext filterContext) => OnException(filterContext);
}

public abstract class AsyncController : Controller;

public sealed class FormCollection(NameValueCollection collection) : NameValueCollection(collection);

public static class AjaxRequestExtensions
{
    public static bool IsAjaxRequest(this HttpRequestBase request) => request["X-Requested-With"] == "XMLHttpRequest" || request.Headers["X-Requested-With"] == "XMLHttpRequest";
}

public class UrlHelper(RequestContext requestContext)
{
    public string Content(string contentPath) => VirtualPathUtility.ToAbsolute(contentPath);
    public string Encode(string url) => HttpUtility.UrlEncode(url);
    public bool IsLocalUrl(string url) => url is ['/'] or ['/', not ('/' or '\\'), ..] or ['~', '/', ..];
    public string Action(string actionName) => Action(actionName, null, null);
    public string Action(string actionName, object routeValues) => Action(actionName, null, routeValues);
    public string Action(string actionName, string controllerName) => Action(actionName, controllerName, null);
    public string Action(string actionName, string controllerName, object routeValues) => Link(Values(actionName, controllerName, routeValues));

    internal RouteValueDictionary Values(string action, string controller, object others)
    {
        var values = new RouteValueDictionary(others) { ["action"] = action };
        values["controller"] = controller ?? values["controller"] ?? requestContext.RouteData.Values["controller"];
        return values;
    }

    internal string Link(RouteValueDictionary values)
    {
        bool Fits(Route route)
        {
            var names = Text.RegularExpressions.Regex.Matches(route.Url, @"\{\*?(\w+)").Select(found => found.Groups[1].Value).ToHashSet(StringComparer.OrdinalIgnoreCase);
            return names.All(name => values[name] != null || route.Defaults.ContainsKey(name))
                && route.Defaults.All(it => names.Contains(it.Key) || values[it.Key] == null || string.Equals($"{values[it.Key]}", $"{it.Value}", StringComparison.OrdinalIgnoreCase));
        }

        if (values["area"] is "")
            values.Remove("area");
        Route chosen = (values["area"] == null ? RouteTable.Routes.Listed.Find(Fits) : null) ?? throw new Untranslated("a link that no plain route of the old site makes");
        return values.Link(chosen.Url, chosen.Defaults, requestContext.RouteData.Values);
    }
}

public sealed class UrlParameter
{
    public static readonly UrlParameter Optional = new();
    public override string ToString() => "";
}

public static class RouteCollectionExtensions
{
    public static Route MapRoute(this RouteCollection routes, string name, string url, object defaults = null, object constraints = null, string[] namespaces = null)
    {
        routes.Listed.Add(new Route(url, new RouteValueDictionary(defaults as string[] == null ? defaults : null)));
        return routes.Listed[^1];
    }
}

public interface IDependencyResolver
{
    object GetService(Type serviceType);
    IEnumerable<object> GetServices(Type serviceType);
}

public class DependencyResolver
{
    public static IDependencyResolver Current { get; private set; } = new Services();
    public static void SetResolver(IDependencyResolver resolver) => Current = resolver;

    private sealed class Services : IDependencyResolver
    {
        public object GetService(Type serviceType) => Web.HttpContext.Current.Core.RequestServices.GetService(serviceType);
        public IEnumerable<object> GetServices(Type serviceType) => (IEnumerable<object>)GetService(typeof(IEnumerable<>).MakeGenericType(serviceType));
    }
}

public static class DependencyResolverExtensions
{
    public static TService GetService<TService>(this IDependencyResolver resolver) =>
        (TService)resolver.GetService(typeof(TService)) ?? throw new Untranslated("the registration of " + typeof(TService).Name);
}
