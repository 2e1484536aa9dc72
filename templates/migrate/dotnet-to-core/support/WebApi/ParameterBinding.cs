using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Net;
using System.Net.Http;
using System.Net.Http.Formatting;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using System.Web;
using System.Web.Http;
using System.Web.Http.Controllers;

namespace Bridge.Support;

/// <summary>Simple values come from the URL, and anything else from the body.</summary>
internal static class ParameterBinding
{
    public static List<string> Required(MethodInfo action) =>
        [.. action.GetParameters().Where(it => !it.IsOptional && ValueBinder.IsSimple(it.ParameterType) && !it.IsDefined(typeof(FromBodyAttribute))).Select(NameOf)];

    public static async Task Bind(HttpActionContext context, Exchange exchange, CancellationToken aborted)
    {
        var url = new ValueBinder(context.ModelState.AddModelError);
        url.Add(HttpUtility.ParseQueryString(exchange.Request.RequestUri.Query), CultureInfo.InvariantCulture);
        url.Add(exchange.RouteValues);
        foreach (ParameterInfo parameter in exchange.Action.MethodInfo.GetParameters())
        {
            Type type = parameter.ParameterType;
            bool isInUrl = parameter.IsDefined(typeof(FromUriAttribute)) || ValueBinder.IsSimple(type) && !parameter.IsDefined(typeof(FromBodyAttribute));
            object value = type == typeof(HttpRequestMessage) ? exchange.Request
                : type == typeof(CancellationToken) ? aborted
                : isInUrl ? url.BindParameter(type, NameOf(parameter)) ?? Absent(parameter)
                : await ReadBody(context, parameter) ?? ValueBinder.DefaultOf(type);
            if (value == null && type.IsValueType && Nullable.GetUnderlyingType(type) == null)
                throw new HttpResponseException(Errors.NullParameter(exchange.Request, parameter));
            if (type != typeof(HttpRequestMessage))
                ValueBinder.Validate(value, parameter.Name, context.ModelState.AddModelError);
            context.ActionArguments[parameter.Name] = value;
        }
    }

    private static string NameOf(ParameterInfo parameter) => parameter.GetCustomAttribute<FromUriAttribute>()?.Name ?? parameter.Name;

    private static object Absent(ParameterInfo parameter)
    {
        Type type = parameter.ParameterType;
        if (parameter.HasDefaultValue)
            return parameter.DefaultValue ?? ValueBinder.DefaultOf(type);
        return type.IsArray ? Array.CreateInstance(type.GetElementType(), 0) : null;
    }

    private static async Task<object> ReadBody(HttpActionContext context, ParameterInfo parameter)
    {
        HttpContent content = context.Request.Content;
        if ((await content.ReadAsByteArrayAsync()).Length == 0)
            return null;
        string mediaType = content.Headers.ContentType?.MediaType ?? "application/octet-stream";
        if (GlobalConfiguration.Configuration.Formatters.FindReader(parameter.ParameterType, new(mediaType)) is not { } reader)
            throw Errors.UnreadableBody(context.Request, parameter.ParameterType, mediaType);
        return await reader.ReadFromStreamAsync(parameter.ParameterType, await content.ReadAsStreamAsync(), content, new Logger(context, parameter.Name));
    }

    private sealed class Logger(HttpActionContext context, string prefix) : IFormatterLogger
    {
        public void LogError(string errorPath, string errorMessage) => context.ModelState.AddModelError(Key(errorPath), errorMessage);
        public void LogError(string errorPath, Exception exception) => context.ModelState.AddModelError(Key(errorPath), exception);
        private string Key(string path) => string.IsNullOrEmpty(path) || path[0] == '[' ? prefix + path : $"{prefix}.{path}";
    }
}

/// <summary>The answers that Web API gave by itself.</summary>
internal static class Errors
{
    public static HttpResponseMessage NoAction(HttpRequestMessage request, string controller) =>
        Of(request, HttpStatusCode.NotFound, $"No HTTP resource was found that matches the request URI '{request.RequestUri}'.",
            $"No action was found on the controller '{controller}' that matches the request.");

    public static HttpResponseMessage NullParameter(HttpRequestMessage request, ParameterInfo parameter) =>
        Of(request, HttpStatusCode.BadRequest, "The request is invalid.",
            $"The parameters dictionary contains a null entry for parameter '{parameter.Name}' of non-nullable type '{parameter.ParameterType}' for method '{parameter.Member}' in '{parameter.Member.DeclaringType}'. "
            + "An optional parameter must be a reference type, a nullable type, or be declared as an optional parameter.");

    public static Exception UnreadableBody(HttpRequestMessage request, Type type, string mediaType) => Site.Current.RanOnMono
        ? new InvalidOperationException($"No MediaTypeFormatter is available to read an object of type '{type.Name}' from content with media type '{mediaType}'.")
        : new HttpResponseException(request.CreateErrorResponse(HttpStatusCode.UnsupportedMediaType, $"The request entity's media type '{mediaType}' is not supported for this resource."));

    public static HttpResponseMessage Denied(HttpRequestMessage request) => Site.Current.RanOnMono
        ? new HttpResponseMessage(HttpStatusCode.Unauthorized)
        : request.CreateErrorResponse(HttpStatusCode.Unauthorized, "Authorization has been denied for this request.");

    private static HttpResponseMessage Of(HttpRequestMessage request, HttpStatusCode status, string message, string detail) => Site.Current.RanOnMono
        ? request.CreateResponse(status, detail)
        : request.CreateErrorResponse(status, request.ShouldIncludeErrorDetail() ? new HttpError(message) { MessageDetail = detail } : new HttpError(message));
}
