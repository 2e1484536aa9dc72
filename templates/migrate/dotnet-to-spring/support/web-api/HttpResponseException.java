package bridge.support;

/** Ends an action with this response. Exception filters do not see it. */
@OriginalName("System.Web.Http.HttpResponseException")
public class HttpResponseException extends RuntimeException {
    private final transient HttpResponseMessage response;

    public HttpResponseException(HttpResponseMessage response) {
        super("Processing of the HTTP request resulted in an exception.");
        this.response = response;
    }

    public HttpResponseMessage getResponse() {
        return response;
    }
}
