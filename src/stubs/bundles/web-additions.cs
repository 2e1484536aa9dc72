// Members that Web API 2 and MVC 5 added to types of Mono's Web API 1 and MVC 3. They are merged into those types.

using System;

namespace System.Web.Http
{
    using System.Net;
    using System.Net.Http;

    public abstract class ApiController
    {
        public extern Controllers.HttpRequestContext RequestContext { get; set; }
        public extern Controllers.HttpActionContext ActionContext { get; set; }
        protected virtual extern IHttpActionResult Ok();
        protected virtual extern IHttpActionResult Ok<T>(T content);
        protected virtual extern IHttpActionResult NotFound();
        protected virtual extern IHttpActionResult Conflict();
        protected virtual extern IHttpActionResult BadRequest();
        protected virtual extern IHttpActionResult BadRequest(string message);
        protected virtual extern IHttpActionResult BadRequest(ModelBinding.ModelStateDictionary modelState);
        protected virtual extern IHttpActionResult Unauthorized(params System.Net.Http.Headers.AuthenticationHeaderValue[] challenges);
        protected virtual extern IHttpActionResult InternalServerError();
        protected virtual extern IHttpActionResult InternalServerError(Exception exception);
        protected virtual extern IHttpActionResult StatusCode(HttpStatusCode status);
        protected virtual extern IHttpActionResult Content<T>(HttpStatusCode statusCode, T value);
        protected virtual extern IHttpActionResult Json<T>(T content);
        protected virtual extern IHttpActionResult Created<T>(string location, T content);
        protected virtual extern IHttpActionResult Created<T>(Uri location, T content);
        protected virtual extern IHttpActionResult CreatedAtRoute<T>(string routeName, object routeValues, T content);
        protected virtual extern IHttpActionResult Redirect(string location);
        protected virtual extern IHttpActionResult Redirect(Uri location);
        protected virtual extern IHttpActionResult RedirectToRoute(string routeName, object routeValues);
        protected virtual extern IHttpActionResult ResponseMessage(HttpResponseMessage response);
    }

    public class HttpResponseException : Exception
    {
        public extern HttpResponseException(HttpStatusCode statusCode);
    }

    public class AuthorizeAttribute
    {
        protected virtual extern bool IsAuthorized(Controllers.HttpActionContext actionContext);
    }

    public static class GlobalConfiguration
    {
        public static extern void Configure(Action<HttpConfiguration> configurationCallback);
    }

    public static class HttpConfigurationExtensions
    {
        public static extern void MapHttpAttributeRoutes(this HttpConfiguration configuration);
    }
}

namespace System.Web.Http.Controllers
{
    public class HttpRequestContext
    {
        public virtual extern System.Security.Principal.IPrincipal Principal { get; set; }
    }

    public class HttpActionContext
    {
        public extern HttpRequestContext RequestContext { get; }
    }
}

namespace System.Net.Http
{
    using System.Collections.Generic;

    public static class HttpRequestMessageExtensions
    {
        public static extern HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, string message);
        public static extern HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, Exception exception);
        public static extern HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, System.Web.Http.ModelBinding.ModelStateDictionary modelState);
        public static extern HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, string message, Exception exception);
        public static extern HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, T value);
        public static extern IEnumerable<KeyValuePair<string, string>> GetQueryNameValuePairs(this HttpRequestMessage request);
        public static extern System.Web.Http.Controllers.HttpRequestContext GetRequestContext(this HttpRequestMessage request);
    }
}

namespace System.Web.Mvc
{
    public class HttpStatusCodeResult
    {
        public extern HttpStatusCodeResult(System.Net.HttpStatusCode statusCode);
        public extern HttpStatusCodeResult(System.Net.HttpStatusCode statusCode, string statusDescription);
    }

    public class JsonResult
    {
        public extern int? MaxJsonLength { get; set; }
    }
}
