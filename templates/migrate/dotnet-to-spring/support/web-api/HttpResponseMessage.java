package bridge.support;

import java.util.LinkedHashMap;
import java.util.Map;

/** Web API's view of a response. */
@OriginalName("System.Net.Http.HttpResponseMessage")
public class HttpResponseMessage implements Disposable {
    private final HttpHeaders headers = new HttpHeaders();
    private HttpStatusCode status;
    private HttpContent content;

    public HttpResponseMessage(HttpStatusCode status) {
        this.status = status;
    }

    /** With a value as JSON. */
    public static HttpResponseMessage of(HttpStatusCode status, Object value) {
        HttpResponseMessage response = new HttpResponseMessage(status);
        response.content = HttpContent.ofJson(value, HttpContext.current().settings.json());
        return response;
    }

    /** The cause is a message, a {@link ModelState} or an exception, of which a remote visitor saw nothing. */
    public static HttpResponseMessage error(HttpStatusCode status, Object cause) {
        Map<String, Object> error = new LinkedHashMap<>();
        error.put("Message", cause instanceof Throwable ? "An error has occurred." : cause);
        if (cause instanceof ModelState state) {
            error.put("Message", "The request is invalid.");
            error.put("ModelState", state.messages());
        }
        return of(status, error);
    }

    /** What Web API itself says. Mono's gives the bare text. */
    static HttpResponseMessage refusal(HttpStatusCode status, String message) {
        return HttpContext.current().settings.isMono() ? of(status, message) : error(status, message);
    }

    public HttpStatusCode getStatusCode() {
        return status;
    }

    public void setStatusCode(HttpStatusCode status) {
        this.status = status;
    }

    public HttpHeaders getHeaders() {
        return headers;
    }

    public HttpContent getContent() {
        return content;
    }

    public void setContent(HttpContent content) {
        this.content = content;
    }

    void copyTo(HttpResponse response) {
        byte[] bytes = content == null ? new byte[0] : content.bytes();
        response.setStatusCode(status.value());
        response.setContentType(null);
        headers.copyTo(response);
        if (content != null) {
            content.getHeaders().copyTo(response);
        }
        response.getOutputStream().write(bytes);
    }

    @Override
    public void close() {}
}
