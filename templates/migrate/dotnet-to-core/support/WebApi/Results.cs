using System.Collections.Generic;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Formatting;
using System.Net.Http.Headers;
using System.Threading;
using System.Threading.Tasks;
using System.Web.Http.ModelBinding;
using Newtonsoft.Json;

namespace System.Web.Http.Results;

public abstract class Deferred(Func<HttpResponseMessage> respond, Action<HttpResponseHeaders> addHeaders = null) : IHttpActionResult
{
    public virtual Task<HttpResponseMessage> ExecuteAsync(CancellationToken cancellationToken)
    {
        HttpResponseMessage response = respond();
        addHeaders?.Invoke(response.Headers);
        return Task.FromResult(response);
    }
}

public class ResponseMessageResult(HttpResponseMessage response) : Deferred(() => response)
{
    public HttpResponseMessage Response => response;
}

public class StatusCodeResult(HttpStatusCode statusCode, HttpRequestMessage request) : Deferred(() => request.CreateResponse(statusCode))
{
    public StatusCodeResult(HttpStatusCode statusCode, ApiController controller) : this(statusCode, controller.Request) { }

    public HttpStatusCode StatusCode => statusCode;
}

public class OkResult(HttpRequestMessage request) : StatusCodeResult(HttpStatusCode.OK, request);

public class NotFoundResult(HttpRequestMessage request) : StatusCodeResult(HttpStatusCode.NotFound, request);

public class ConflictResult(HttpRequestMessage request) : StatusCodeResult(HttpStatusCode.Conflict, request);

public class BadRequestResult(HttpRequestMessage request) : StatusCodeResult(HttpStatusCode.BadRequest, request);

public class InternalServerErrorResult(HttpRequestMessage request) : StatusCodeResult(HttpStatusCode.InternalServerError, request);

public class UnauthorizedResult(IEnumerable<AuthenticationHeaderValue> challenges, HttpRequestMessage request)
    : Deferred(() => request.CreateResponse(HttpStatusCode.Unauthorized), headers => challenges.ToList().ForEach(headers.WwwAuthenticate.Add));

public class RedirectResult(Uri location, HttpRequestMessage request) : Deferred(() => request.CreateResponse(HttpStatusCode.Redirect), headers => headers.Location = location);

public class BadRequestErrorMessageResult(string message, ApiController controller) : Deferred(() => controller.Request.CreateErrorResponse(HttpStatusCode.BadRequest, message));

public class InvalidModelStateResult(ModelStateDictionary modelState, ApiController controller) : Deferred(() => controller.Request.CreateErrorResponse(HttpStatusCode.BadRequest, modelState));

public class ExceptionResult(Exception exception, ApiController controller) : Deferred(() => controller.Request.CreateErrorResponse(HttpStatusCode.InternalServerError, exception));

public class NegotiatedContentResult<T>(HttpStatusCode statusCode, T content, ApiController controller, Uri location = null)
    : Deferred(() => controller.Request.CreateResponse(statusCode, content), headers => headers.Location = location)
{
    public HttpStatusCode StatusCode => statusCode;
    public T Content => content;
}

public class OkNegotiatedContentResult<T>(T content, ApiController controller) : NegotiatedContentResult<T>(HttpStatusCode.OK, content, controller);

public class CreatedNegotiatedContentResult<T>(Uri location, T content, ApiController controller) : NegotiatedContentResult<T>(HttpStatusCode.Created, content, controller, location);

public class CreatedAtRouteNegotiatedContentResult<T>(Uri location, T content, ApiController controller) : CreatedNegotiatedContentResult<T>(location, content, controller);

public class FormattedContentResult<T>(HttpStatusCode statusCode, T content, MediaTypeFormatter formatter)
    : Deferred(() => new HttpResponseMessage(statusCode) { Content = new ObjectContent<T>(content, formatter) });

public class JsonResult<T>(T content, JsonSerializerSettings serializerSettings)
    : FormattedContentResult<T>(HttpStatusCode.OK, content, new JsonMediaTypeFormatter { SerializerSettings = serializerSettings });
