package bridge.support;

/** The results that a controller's {@code Ok}, {@code NotFound} and the like gave. */
public final class Results {
    private Results() {}

    public static HttpActionResult of(HttpResponseMessage response) {
        return token -> Task.fromResult(response);
    }

    public static HttpActionResult status(HttpStatusCode status) {
        return of(new HttpResponseMessage(status));
    }

    public static HttpActionResult content(HttpStatusCode status, Object value) {
        return of(HttpResponseMessage.of(status, value));
    }

    public static HttpActionResult ok(Object value) {
        return content(HttpStatusCode.OK, value);
    }

    /** The application's settings for JSON do not apply to it. */
    public static HttpActionResult json(Object value) {
        HttpResponseMessage response = new HttpResponseMessage(HttpStatusCode.OK);
        response.setContent(HttpContent.ofJson(value, JsonStyle.PLAIN));
        return of(response);
    }

    public static HttpActionResult unauthorized(Credentials... challenges) {
        HttpResponseMessage response = new HttpResponseMessage(HttpStatusCode.UNAUTHORIZED);
        for (Credentials challenge : challenges) {
            response.getHeaders().add("WWW-Authenticate", challenge);
        }
        return of(response);
    }

    public static HttpActionResult created(Object location, Object value) {
        return located(HttpResponseMessage.of(HttpStatusCode.CREATED, value), location);
    }

    public static HttpActionResult redirect(Object location) {
        return located(new HttpResponseMessage(HttpStatusCode.REDIRECT), location);
    }

    private static HttpActionResult located(HttpResponseMessage response, Object location) {
        response.getHeaders().set("Location", location);
        return of(response);
    }
}
