using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Web.Routing;
using Bridge.Support;

namespace System.Web.Mvc;

public class ControllerContext(RequestContext requestContext, ControllerBase controller)
{
    protected ControllerContext(ControllerContext controllerContext) : this(controllerContext.RequestContext, controllerContext.Controller) { }

    public RequestContext RequestContext => requestContext;
    public ControllerBase Controller => controller;
    public HttpContextBase HttpContext => requestContext.HttpContext;
    public RouteData RouteData => requestContext.RouteData;
    public bool IsChildAction => false;
}

public class ControllerDescriptor(Type controllerType, string controllerName)
{
    public Type ControllerType => controllerType;
    public string ControllerName => controllerName;
    public bool IsDefined(Type attributeType, bool inherit) => controllerType.IsDefined(attributeType, inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => controllerType.GetCustomAttributes(attributeType, inherit);
    public object[] GetCustomAttributes(bool inherit) => controllerType.GetCustomAttributes(inherit);
}

public class ActionDescriptor(MethodInfo method, ControllerDescriptor controllerDescriptor)
{
    public string ActionName => method.GetCustomAttribute<ActionNameAttribute>()?.Name ?? method.Name;
    public ControllerDescriptor ControllerDescriptor => controllerDescriptor;
    public bool IsDefined(Type attributeType, bool inherit) => method.IsDefined(attributeType, inherit);
    public object[] GetCustomAttributes(Type attributeType, bool inherit) => method.GetCustomAttributes(attributeType, inherit);
    public object[] GetCustomAttributes(bool inherit) => method.GetCustomAttributes(inherit);

    internal IEnumerable<T> Attributes<T>() => GetCustomAttributes(true).OfType<T>();

    /// <summary>The controller itself, then by order and from the global ones inwards. Of a kind that allows no more than one, the last.</summary>
    internal List<object> Filters(Controller controller)
    {
        var written = controllerDescriptor.GetCustomAttributes(true).OfType<FilterAttribute>().Concat(Attributes<FilterAttribute>());
        var all = GlobalFilters.Filters.Instances.Concat(written.Select(it => (Filter: (object)it, it.Order))).OrderBy(it => it.Order).Select(it => it.Filter).ToList();
        return [controller, .. all.Where((filter, index) => filter is not FilterAttribute { AllowMultiple: false } || all.Skip(index + 1).All(later => later.GetType() != filter.GetType()))];
    }
}

public class AuthorizationContext(ControllerContext controllerContext, ActionDescriptor actionDescriptor) : ControllerContext(controllerContext)
{
    public ActionDescriptor ActionDescriptor => actionDescriptor;
    public ActionResult Result { get; set; }
}

public class ActionExecutingContext(ControllerContext controllerContext, ActionDescriptor actionDescriptor, IDictionary<string, object> actionParameters) : ControllerContext(controllerContext)
{
    public ActionDescriptor ActionDescriptor => actionDescriptor;
    public IDictionary<string, object> ActionParameters => actionParameters;
    public ActionResult Result { get; set; }
}

public class ActionExecutedContext(ControllerContext controllerContext, ActionDescriptor actionDescriptor) : ControllerContext(controllerContext)
{
    public ActionDescriptor ActionDescriptor => actionDescriptor;
    public ActionResult Result { get; set; }
    public bool Canceled { get; set; }
    public Exception Exception { get; set; }
    public bool ExceptionHandled { get; set; }
}

public class ResultExecutingContext(ControllerContext controllerContext, ActionResult result) : ControllerContext(controllerContext)
{
    public ActionResult Result { get; set; } = result;
    public bool Cancel { get; set; }
}

public class ResultExecutedContext(ControllerContext controllerContext, ActionResult result) : ControllerContext(controllerContext)
{
    public ActionResult Result => result;
    public Exception Exception => null;
}

public class ExceptionContext(ControllerContext controllerContext, Exception exception) : ControllerContext(controllerContext)
{
    public Exception Exception { get; set; } = exception;
    public bool ExceptionHandled { get; set; }
    public ActionResult Result { get; set; }
}

public interface IAuthorizationFilter
{
    void OnAuthorization(AuthorizationContext filterContext);
}

public interface IActionFilter
{
    void OnActionExecuting(ActionExecutingContext filterContext);
    void OnActionExecuted(ActionExecutedContext filterContext);
}

public interface IResultFilter
{
    void OnResultExecuting(ResultExecutingContext filterContext);
    void OnResultExecuted(ResultExecutedContext filterContext);
}

public interface IExceptionFilter
{
    void OnException(ExceptionContext filterContext);
}

public static class GlobalFilters
{
    public static GlobalFilterCollection Filters { get; } = new();
}

public sealed class GlobalFilterCollection
{
    internal List<(object Filter, int Order)> Instances { get; } = [];
    public void Add(object filter) => Add(filter, (filter as FilterAttribute)?.Order ?? -1);
    public void Add(object filter, int order) => Instances.Add((filter, order));
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
public abstract class FilterAttribute : Attribute
{
    public int Order { get; set; } = -1;
    public bool AllowMultiple => GetType().GetCustomAttribute<AttributeUsageAttribute>().AllowMultiple;
}

public abstract class ActionFilterAttribute : FilterAttribute, IActionFilter, IResultFilter
{
    public virtual void OnActionExecuting(ActionExecutingContext filterContext) { }
    public virtual void OnActionExecuted(ActionExecutedContext filterContext) { }
    public virtual void OnResultExecuting(ResultExecutingContext filterContext) { }
    public virtual void OnResultExecuted(ResultExecutedContext filterContext) { }
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
public class AuthorizeAttribute : FilterAttribute, IAuthorizationFilter
{
    public string Roles { get; set; } = "";
    public string Users { get; set; } = "";

    public virtual void OnAuthorization(AuthorizationContext filterContext)
    {
        ActionDescriptor action = filterContext.ActionDescriptor;
        bool isOpen = action.IsDefined(typeof(AllowAnonymousAttribute), true) || action.ControllerDescriptor.IsDefined(typeof(AllowAnonymousAttribute), true);
        if (!isOpen && !AuthorizeCore(filterContext.HttpContext))
            HandleUnauthorizedRequest(filterContext);
    }

    protected virtual bool AuthorizeCore(HttpContextBase httpContext) => UrlRule.Meets(httpContext.User, Users, Roles);

    protected virtual void HandleUnauthorizedRequest(AuthorizationContext filterContext) => filterContext.Result = new HttpUnauthorizedResult();
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
public sealed class AllowAnonymousAttribute : Attribute;

public class RequireHttpsAttribute : FilterAttribute, IAuthorizationFilter
{
    public virtual void OnAuthorization(AuthorizationContext filterContext)
    {
        if (!filterContext.HttpContext.Request.IsSecureConnection)
            HandleNonHttpsRequest(filterContext);
    }

    protected virtual void HandleNonHttpsRequest(AuthorizationContext filterContext)
    {
        HttpRequestBase request = filterContext.HttpContext.Request;
        filterContext.Result = request.HttpMethod == "GET" ? new RedirectResult("https://" + request.Url.Host + request.RawUrl) : throw new InvalidOperationException("The requested resource can only be accessed via SSL.");
    }
}

public class ValidateInputAttribute(bool enableValidation) : FilterAttribute, IAuthorizationFilter
{
    public virtual void OnAuthorization(AuthorizationContext filterContext) => filterContext.Controller.ValidateRequest = enableValidation;
}

/// <summary>The service has no Error view, so an exception gives its plain 500 page.</summary>
[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
public class HandleErrorAttribute : FilterAttribute, IExceptionFilter
{
    public Type ExceptionType { get; set; } = typeof(Exception);
    public string View { get; set; }
    public string Master { get; set; }
    public virtual void OnException(ExceptionContext filterContext) { }
}

[AttributeUsage(AttributeTargets.Method)]
public abstract class ActionMethodSelectorAttribute : Attribute
{
    public abstract bool IsValidForRequest(ControllerContext controllerContext, MethodInfo methodInfo);
}

[AttributeUsage(AttributeTargets.Method)]
public sealed class ActionNameAttribute(string name) : Attribute
{
    public string Name => name;
}

[AttributeUsage(AttributeTargets.Property)]
public sealed class AllowHtmlAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Parameter)]
public sealed class BindAttribute : Attribute
{
    public string Include { get; set; }
    public string Exclude { get; set; }
    public string Prefix { get; set; }

    public bool IsPropertyAllowed(string propertyName) =>
        (UrlRule.Names(Include) is [] || UrlRule.Names(Include).Contains(propertyName, StringComparer.OrdinalIgnoreCase))
        && !UrlRule.Names(Exclude).Contains(propertyName, StringComparer.OrdinalIgnoreCase);
}
