package bridge.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Web API's view of a request. */
@OriginalName("System.Net.Http.HttpRequestMessage")
public final class HttpRequestMessage {
    /** Runs the action, after the last message handler. */
    final Supplier<HttpResponseMessage> dispatch;
    private final HttpRequest request;
    private final HttpHeaders headers = new HttpHeaders();
    private final HttpContent content;
    private final Map<String, Object> properties = new Dictionary<>();

    HttpRequestMessage(HttpContext context, Supplier<HttpResponseMessage> dispatch) {
        this.dispatch = dispatch;
        request = context.getRequest();
        content = new HttpContent(request::body);
        HttpValues.forEach(request.getHeaders(), (name, value) ->
                (name.regionMatches(true, 0, "Content-", 0, 8) ? content.getHeaders() : headers).add(name, value));
        properties.put("MS_HttpContext", context);
    }

    public HttpResponseMessage createResponse(HttpStatusCode status) {
        return new HttpResponseMessage(status);
    }

    public HttpResponseMessage createResponse(HttpStatusCode status, Object value) {
        return HttpResponseMessage.of(status, value);
    }

    public HttpResponseMessage createErrorResponse(HttpStatusCode status, Object cause) {
        return HttpResponseMessage.error(status, cause);
    }

    public HttpMethod getMethod() {
        return new HttpMethod(request.getHttpMethod());
    }

    public Uri getRequestUri() {
        return request.getUrl();
    }

    public HttpHeaders getHeaders() {
        return headers;
    }

    public HttpContent getContent() {
        return content;
    }

    public Map<String, Object> getProperties() {
        return properties;
    }

    public List<Map.Entry<String, String>> getQueryPairs() {
        List<Map.Entry<String, String>> pairs = new ArrayList<>();
        HttpValues.forEach(request.getQueryString(), (name, value) -> pairs.add(name == null ? Map.entry(value, "") : Map.entry(name, value)));
        return pairs;
    }
}
