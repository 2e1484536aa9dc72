using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Formatting;
using System.Security.Principal;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http.Controllers;
using System.Web.Http.ModelBinding;
using System.Web.Http.Results;
using System.Web.Http.Routing;
using Bridge.Support;
using Newtonsoft.Json;

namespace System.Web.Http;

public interface IHttpActionResult
{
    Task<HttpResponseMessage> ExecuteAsync(CancellationToken cancellationToken);
}

/// <summary>An ASP.NET Core controller with Web API's members. It is no <c>ControllerBase</c>, whose names would hide <c>HttpContext</c> and <c>File</c>.</summary>
[Microsoft.AspNetCore.Mvc.Controller]
public abstract class ApiController : IHttpController, IDisposable
{
    public HttpActionContext ActionContext { get; private set; }
    public HttpControllerContext ControllerContext => ActionContext?.ControllerContext;
    public HttpRequestMessage Request => ActionContext?.Request;
    public HttpRequestContext RequestContext => ActionContext?.RequestContext;
    public HttpConfiguration Configuration => GlobalConfiguration.Configuration;
    public ModelStateDictionary ModelState => ActionContext.ModelState;
    public UrlHelper Url => new(Request);
    public IPrincipal User { get => new HttpRequestContext().Principal; set => new HttpRequestContext().Principal = value; }

    public void Validate<TEntity>(TEntity entity) => ValueBinder.Validate(entity, "", ModelState.AddModelError);

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing) { }
    protected virtual void Initialize(HttpControllerContext controllerContext) { }

    protected internal virtual OkResult Ok() => new(Request);
    protected internal virtual OkNegotiatedContentResult<T> Ok<T>(T content) => new(content, this);
    protected internal virtual NotFoundResult NotFound() => new(Request);
    protected internal virtual ConflictResult Conflict() => new(Request);
    protected internal virtual BadRequestResult BadRequest() => new(Request);
    protected internal virtual BadRequestErrorMessageResult BadRequest(string message) => new(message, this);
    protected internal virtual InvalidModelStateResult BadRequest(ModelStateDictionary modelState) => new(modelState, this);
    protected internal virtual InternalServerErrorResult InternalServerError() => new(Request);
    protected internal virtual ExceptionResult InternalServerError(Exception exception) => new(exception, this);
    protected internal virtual StatusCodeResult StatusCode(HttpStatusCode status) => new(status, Request);
    protected internal virtual ResponseMessageResult ResponseMessage(HttpResponseMessage response) => new(response);
    protected internal UnauthorizedResult Unauthorized(params Net.Http.Headers.AuthenticationHeaderValue[] challenges) => new(challenges, Request);
    protected internal virtual NegotiatedContentResult<T> Content<T>(HttpStatusCode statusCode, T value) => new(statusCode, value, this);
    protected internal FormattedContentResult<T> Content<T>(HttpStatusCode statusCode, T value, MediaTypeFormatter formatter) => new(statusCode, value, formatter);
    protected internal JsonResult<T> Json<T>(T content) => Json(content, new JsonSerializerSettings());
    protected internal JsonResult<T> Json<T>(T content, JsonSerializerSettings serializerSettings) => new(content, serializerSettings);
    protected internal virtual RedirectResult Redirect(string location) => Redirect(new Uri(location));
    protected internal virtual RedirectResult Redirect(Uri location) => new(location, Request);
    protected internal CreatedNegotiatedContentResult<T> Created<T>(string location, T content) => Created(new Uri(location, UriKind.RelativeOrAbsolute), content);
    protected internal virtual CreatedNegotiatedContentResult<T> Created<T>(Uri location, T content) => new(location, content, this);
    protected internal CreatedAtRouteNegotiatedContentResult<T> CreatedAtRoute<T>(string routeName, object routeValues, T content) => new(new Uri(Url.Link(routeName, routeValues)), content, this);

    internal HttpActionContext Begin(Exchange exchange)
    {
        ActionContext = new HttpActionContext(exchange, this);
        Initialize(ControllerContext);
        return ActionContext;
    }
}

public class HttpResponseException(HttpResponseMessage response) : Exception("Processing of the HTTP request resulted in an exception.")
{
    public HttpResponseException(HttpStatusCode statusCode) : this(new HttpResponseMessage(statusCode)) { }

    public HttpResponseMessage Response => response;
}

public sealed class HttpError() : Dictionary<string, object>(StringComparer.OrdinalIgnoreCase)
{
    public HttpError(string message) : this() => Message = message;

    public HttpError(Exception exception, bool includeErrorDetail) : this("An error has occurred.")
    {
        if (includeErrorDetail)
            (this["ExceptionMessage"], this["ExceptionType"], this["StackTrace"]) = (exception.Message, exception.GetType().FullName, exception.StackTrace);
    }

    public HttpError(ModelStateDictionary modelState, bool includeErrorDetail) : this("The request is invalid.")
    {
        string Text(ModelError error) => includeErrorDetail && error.Exception != null ? error.Exception.Message : error.ErrorMessage is "" ? "An error has occurred." : error.ErrorMessage;
        var fields = new HttpError();
        foreach (var (key, state) in modelState.Where(it => it.Value.Errors.Count > 0))
            fields[key] = state.Errors.Select(Text).ToArray();
        this["ModelState"] = fields;
    }

    public string Message { get => this.GetValueOrDefault("Message") as string; set => this["Message"] = value; }
    public string MessageDetail { get => this.GetValueOrDefault("MessageDetail") as string; set => this["MessageDetail"] = value; }
}

[AttributeUsage(AttributeTargets.Parameter | AttributeTargets.Class)]
public sealed class FromBodyAttribute : Attribute;

[AttributeUsage(AttributeTargets.Parameter)]
public sealed class FromUriAttribute : Attribute
{
    public string Name { get; set; }
}

[AttributeUsage(AttributeTargets.Method)]
public sealed class ActionNameAttribute(string name) : Attribute
{
    public string Name => name;
}

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method)]
public sealed class AllowAnonymousAttribute : Attribute;

[AttributeUsage(AttributeTargets.Class | AttributeTargets.Method, AllowMultiple = true)]
public class AuthorizeAttribute : Filters.AuthorizationFilterAttribute
{
    public string Roles { get; set; } = "";
    public string Users { get; set; } = "";

    public override void OnAuthorization(HttpActionContext actionContext)
    {
        bool isOpen = actionContext.ActionDescriptor.GetCustomAttributes<AllowAnonymousAttribute>().Count > 0
            || actionContext.ControllerContext.ControllerDescriptor.GetCustomAttributes<AllowAnonymousAttribute>().Count > 0;
        if (!isOpen && !IsAuthorized(actionContext))
            HandleUnauthorizedRequest(actionContext);
    }

    protected virtual bool IsAuthorized(HttpActionContext actionContext) => UrlRule.Meets(actionContext.RequestContext.Principal, Users, Roles);

    protected virtual void HandleUnauthorizedRequest(HttpActionContext actionContext) => actionContext.Response = Errors.Denied(actionContext.Request);
}

public sealed class OverrideAuthorizationAttribute() : Filters.Override(typeof(Filters.IAuthorizationFilter));

public sealed class OverrideAuthenticationAttribute() : Filters.Override(typeof(Filters.IAuthenticationFilter));

public sealed class OverrideActionFiltersAttribute() : Filters.Override(typeof(Filters.IActionFilter));

public sealed class OverrideExceptionFiltersAttribute() : Filters.Override(typeof(Filters.IExceptionFilter));
