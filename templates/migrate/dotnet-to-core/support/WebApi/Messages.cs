using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.IO;
using System.Linq;
using System.Net.Http.Formatting;
using System.Net.Http.Headers;
using System.Threading.Tasks;
using System.Web;
using System.Web.Http;
using System.Web.Http.Controllers;
using System.Web.Http.Dependencies;
using System.Web.Http.ModelBinding;
using System.Web.Http.Routing;
using Bridge.Support;

namespace System.Net.Http
{
    public static class HttpRequestMessageExtensions
    {
        public static HttpResponseMessage CreateResponse(this HttpRequestMessage request) => request.CreateResponse(HttpStatusCode.OK);
        public static HttpResponseMessage CreateResponse(this HttpRequestMessage request, HttpStatusCode statusCode) => new(statusCode) { RequestMessage = request };
        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, T value) => request.CreateResponse(HttpStatusCode.OK, value);
        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, HttpStatusCode statusCode, T value) => request.Negotiate(statusCode, typeof(T), value);
        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, HttpStatusCode statusCode, T value, HttpConfiguration configuration) => request.CreateResponse(statusCode, value);
        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, HttpStatusCode statusCode, T value, string mediaType) => request.CreateResponse(statusCode, value, new MediaTypeHeaderValue(mediaType));

        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, HttpStatusCode statusCode, T value, MediaTypeHeaderValue mediaType) =>
            request.CreateResponse(statusCode, value, GlobalConfiguration.Configuration.Formatters.FindWriter(typeof(T), mediaType) ?? throw new InvalidOperationException($"No formatter writes {mediaType}."), mediaType.MediaType);

        public static HttpResponseMessage CreateResponse<T>(this HttpRequestMessage request, HttpStatusCode statusCode, T value, MediaTypeFormatter formatter, string mediaType = null) =>
            new(statusCode) { RequestMessage = request, Content = new ObjectContent<T>(value, formatter, mediaType) };

        public static HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, HttpError error) => request.CreateResponse(statusCode, error);
        public static HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, string message) => request.CreateResponse(statusCode, new HttpError(message));
        public static HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, Exception exception) => request.CreateResponse(statusCode, new HttpError(exception, request.ShouldIncludeErrorDetail()));
        public static HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, ModelStateDictionary modelState) => request.CreateResponse(statusCode, new HttpError(modelState, request.ShouldIncludeErrorDetail()));

        public static HttpResponseMessage CreateErrorResponse(this HttpRequestMessage request, HttpStatusCode statusCode, string message, Exception exception) =>
            request.CreateResponse(statusCode, new HttpError(exception, request.ShouldIncludeErrorDetail()) { Message = message });

        /// <summary>Only where the application asked for it always: behind a proxy, any visitor could seem local.</summary>
        public static bool ShouldIncludeErrorDetail(this HttpRequestMessage request) => GlobalConfiguration.Configuration.IncludeErrorDetailPolicy == IncludeErrorDetailPolicy.Always;

        public static bool IsLocal(this HttpRequestMessage request) => HttpContext.Current.Request.IsLocal;
        public static HttpConfiguration GetConfiguration(this HttpRequestMessage request) => GlobalConfiguration.Configuration;
        public static HttpRequestContext GetRequestContext(this HttpRequestMessage request) => new();
        public static UrlHelper GetUrlHelper(this HttpRequestMessage request) => new(request);
        public static void RegisterForDispose(this HttpRequestMessage request, IDisposable resource) => HttpContext.Current.Core.Response.RegisterForDispose(resource);

        public static IDependencyScope GetDependencyScope(this HttpRequestMessage request)
        {
            if (Exchange.Current.Scope == null)
                request.RegisterForDispose(Exchange.Current.Scope = GlobalConfiguration.Configuration.DependencyResolver.BeginScope());
            return Exchange.Current.Scope;
        }

        public static IEnumerable<KeyValuePair<string, string>> GetQueryNameValuePairs(this HttpRequestMessage request) =>
            [.. request.RequestUri.Query.TrimStart('?').Split('&', StringSplitOptions.RemoveEmptyEntries).Select(pair => pair.Split('=', 2))
                .Select(pair => KeyValuePair.Create(WebUtility.UrlDecode(pair[0]), WebUtility.UrlDecode(pair.ElementAtOrDefault(1) ?? "")))];

        public static IHttpRouteData GetRouteData(this HttpRequestMessage request)
        {
            var (values, action) = (new System.Web.Routing.RouteValueDictionary(Exchange.Current.RouteValues), Exchange.Current.Action);
            // As the URL spells them, which is what the old route gave.
            string Spelt(string name) => request.RequestUri.AbsolutePath.Split('/').FirstOrDefault(it => it.Equals(name, StringComparison.OrdinalIgnoreCase));
            values["controller"] = Spelt(action.ControllerName) ?? action.ControllerName;
            if (Spelt(action.MethodInfo.GetCustomAttributes(true).OfType<ActionNameAttribute>().FirstOrDefault()?.Name ?? action.MethodInfo.Name) is { } named)
                values["action"] = named;
            return new RouteData(values);
        }

        internal static HttpResponseMessage Negotiate(this HttpRequestMessage request, HttpStatusCode status, Type type, object value)
        {
            var writers = GlobalConfiguration.Configuration.Formatters.Where(it => it.CanWriteType(type)).ToList();
            var wanted = request.Headers.Accept.Where(it => it.Quality != 0).OrderByDescending(it => it.Quality ?? 1).ThenBy(it => it.MediaType.Contains('*'))
                .Select(it => it.MediaType).Append(request.Content?.Headers.ContentType?.MediaType).Append("*/*");
            var choices = from range in wanted
                          from writer in writers
                          from offered in writer.SupportedMediaTypes
                          where range == "*/*" || offered.MediaType.Equals(range, StringComparison.OrdinalIgnoreCase) || range == offered.MediaType.Split('/')[0] + "/*"
                          select new ObjectContent(type, value, writer, offered.MediaType);
            return choices.FirstOrDefault() is { } content ? new HttpResponseMessage(status) { RequestMessage = request, Content = content } : request.CreateResponse(HttpStatusCode.NotAcceptable);
        }

        private sealed record RouteData(IDictionary<string, object> Values) : IHttpRouteData;
    }

    public class ObjectContent : HttpContent
    {
        public ObjectContent(Type type, object value, MediaTypeFormatter formatter, string mediaType = null)
        {
            (ObjectType, Value, Formatter) = (type, value, formatter);
            formatter.SetDefaultContentHeaders(type, Headers, mediaType == null ? null : new MediaTypeHeaderValue(mediaType));
        }

        public Type ObjectType { get; }
        public object Value { get; set; }
        public MediaTypeFormatter Formatter { get; }

        protected override Task SerializeToStreamAsync(Stream stream, TransportContext context) => Formatter.WriteToStreamAsync(ObjectType, Value, stream, this, context);

        protected override bool TryComputeLength(out long length)
        {
            length = -1;
            return false;
        }
    }

    public class ObjectContent<T>(T value, MediaTypeFormatter formatter, string mediaType = null) : ObjectContent(typeof(T), value, formatter, mediaType);

    public static class HttpResponseMessageExtensions
    {
        public static bool TryGetContentValue<T>(this HttpResponseMessage response, out T value)
        {
            object held = (response.Content as ObjectContent)?.Value;
            value = held is T found ? found : default;
            return held is T;
        }
    }

    public static class HttpContentExtensions
    {
        public static async Task<T> ReadAsAsync<T>(this HttpContent content)
        {
            if (content is ObjectContent { Value: T held })
                return held;
            MediaTypeFormatter reader = new HttpConfiguration().Formatters.FindReader(typeof(T), content.Headers.ContentType) ?? throw new InvalidOperationException($"No formatter reads {content.Headers.ContentType}.");
            return await reader.ReadFromStreamAsync(typeof(T), new MemoryStream(await content.ReadAsByteArrayAsync()), content, null) is T read ? read : default;
        }
    }

    public static class HttpClientExtensions
    {
        public static Task<HttpResponseMessage> PostAsJsonAsync<T>(this HttpClient client, string requestUri, T value) => client.PostAsync(requestUri, new ObjectContent<T>(value, new JsonMediaTypeFormatter()));
        public static Task<HttpResponseMessage> PutAsJsonAsync<T>(this HttpClient client, string requestUri, T value) => client.PutAsync(requestUri, new ObjectContent<T>(value, new JsonMediaTypeFormatter()));
    }

    public static class UriExtensions
    {
        public static NameValueCollection ParseQueryString(this Uri address) => HttpUtility.ParseQueryString(address.Query);
    }

    public static class HttpRequestHeadersExtensions
    {
        public static Collection<CookieHeaderValue> GetCookies(this HttpRequestHeaders headers) => headers.TryGetValues("Cookie", out var lines) ? [.. lines.Select(CookieHeaderValue.Read)] : [];
        public static Collection<CookieHeaderValue> GetCookies(this HttpRequestHeaders headers, string name) => [.. headers.GetCookies().Where(it => it.Cookies.Any(cookie => cookie.Name.Equals(name, StringComparison.OrdinalIgnoreCase)))];
    }

    public static class HttpResponseHeadersExtensions
    {
        public static void AddCookies(this HttpResponseHeaders headers, IEnumerable<CookieHeaderValue> cookies) => headers.Add("Set-Cookie", cookies.Select(cookie => cookie.ToString()));
    }
}

namespace System.Net.Http.Headers
{
    public class CookieState(string name, string value = "")
    {
        public string Name => name;
        public string Value { get; set; } = value;
    }

    public class CookieHeaderValue
    {
        public CookieHeaderValue(string name, string value) => Cookies.Add(new CookieState(name, value));
        private CookieHeaderValue() { }

        public Collection<CookieState> Cookies { get; } = [];
        public DateTimeOffset? Expires { get; set; }
        public TimeSpan? MaxAge { get; set; }
        public string Domain { get; set; }
        public string Path { get; set; }
        public bool Secure { get; set; }
        public bool HttpOnly { get; set; }
        public CookieState this[string name] => Cookies.FirstOrDefault(it => it.Name.Equals(name, StringComparison.OrdinalIgnoreCase)) ?? new CookieState(name);

        public override string ToString() => string.Join("; ", Cookies.Select(it => $"{it.Name}={WebUtility.UrlEncode(it.Value)}").Concat(new[]
        {
            Expires == null ? null : $"expires={Expires:R}", MaxAge == null ? null : $"max-age={(int)MaxAge.Value.TotalSeconds}",
            Domain == null ? null : "domain=" + Domain, Path == null ? null : "path=" + Path, Secure ? "secure" : null, HttpOnly ? "httponly" : null,
        }.Where(part => part != null)));

        internal static CookieHeaderValue Read(string line)
        {
            var (read, cookies) = (new CookieHeaderValue(), HttpCookieCollection.Parse(line));
            for (int index = 0; index < cookies.Count; index++)
                read.Cookies.Add(new CookieState(cookies[index].Name, WebUtility.UrlDecode(cookies[index].Value)));
            return read;
        }
    }
}
