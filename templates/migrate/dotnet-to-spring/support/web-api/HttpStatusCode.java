package bridge.support;

/** The status of a response. */
@OriginalName("System.Net.HttpStatusCode")
public final class HttpStatusCode extends OpenEnum<HttpStatusCode> {
    private static final Members<HttpStatusCode> MEMBERS = Members.plain(HttpStatusCode.class, HttpStatusCode::new);

    public static final HttpStatusCode CONTINUE = MEMBERS.add("Continue", 100);
    public static final HttpStatusCode SWITCHING_PROTOCOLS = MEMBERS.add("SwitchingProtocols", 101);
    public static final HttpStatusCode OK = MEMBERS.add("OK", 200);
    public static final HttpStatusCode CREATED = MEMBERS.add("Created", 201);
    public static final HttpStatusCode ACCEPTED = MEMBERS.add("Accepted", 202);
    public static final HttpStatusCode NON_AUTHORITATIVE_INFORMATION = MEMBERS.add("NonAuthoritativeInformation", 203);
    public static final HttpStatusCode NO_CONTENT = MEMBERS.add("NoContent", 204);
    public static final HttpStatusCode RESET_CONTENT = MEMBERS.add("ResetContent", 205);
    public static final HttpStatusCode PARTIAL_CONTENT = MEMBERS.add("PartialContent", 206);
    public static final HttpStatusCode MULTIPLE_CHOICES = MEMBERS.add("MultipleChoices", 300);
    public static final HttpStatusCode AMBIGUOUS = MEMBERS.add("Ambiguous", 300);
    public static final HttpStatusCode MOVED_PERMANENTLY = MEMBERS.add("MovedPermanently", 301);
    public static final HttpStatusCode MOVED = MEMBERS.add("Moved", 301);
    public static final HttpStatusCode FOUND = MEMBERS.add("Found", 302);
    public static final HttpStatusCode REDIRECT = MEMBERS.add("Redirect", 302);
    public static final HttpStatusCode SEE_OTHER = MEMBERS.add("SeeOther", 303);
    public static final HttpStatusCode REDIRECT_METHOD = MEMBERS.add("RedirectMethod", 303);
    public static final HttpStatusCode NOT_MODIFIED = MEMBERS.add("NotModified", 304);
    public static final HttpStatusCode USE_PROXY = MEMBERS.add("UseProxy", 305);
    public static final HttpStatusCode UNUSED = MEMBERS.add("Unused", 306);
    public static final HttpStatusCode TEMPORARY_REDIRECT = MEMBERS.add("TemporaryRedirect", 307);
    public static final HttpStatusCode REDIRECT_KEEP_VERB = MEMBERS.add("RedirectKeepVerb", 307);
    public static final HttpStatusCode BAD_REQUEST = MEMBERS.add("BadRequest", 400);
    public static final HttpStatusCode UNAUTHORIZED = MEMBERS.add("Unauthorized", 401);
    public static final HttpStatusCode PAYMENT_REQUIRED = MEMBERS.add("PaymentRequired", 402);
    public static final HttpStatusCode FORBIDDEN = MEMBERS.add("Forbidden", 403);
    public static final HttpStatusCode NOT_FOUND = MEMBERS.add("NotFound", 404);
    public static final HttpStatusCode METHOD_NOT_ALLOWED = MEMBERS.add("MethodNotAllowed", 405);
    public static final HttpStatusCode NOT_ACCEPTABLE = MEMBERS.add("NotAcceptable", 406);
    public static final HttpStatusCode PROXY_AUTHENTICATION_REQUIRED = MEMBERS.add("ProxyAuthenticationRequired", 407);
    public static final HttpStatusCode REQUEST_TIMEOUT = MEMBERS.add("RequestTimeout", 408);
    public static final HttpStatusCode CONFLICT = MEMBERS.add("Conflict", 409);
    public static final HttpStatusCode GONE = MEMBERS.add("Gone", 410);
    public static final HttpStatusCode LENGTH_REQUIRED = MEMBERS.add("LengthRequired", 411);
    public static final HttpStatusCode PRECONDITION_FAILED = MEMBERS.add("PreconditionFailed", 412);
    public static final HttpStatusCode REQUEST_ENTITY_TOO_LARGE = MEMBERS.add("RequestEntityTooLarge", 413);
    public static final HttpStatusCode REQUEST_URI_TOO_LONG = MEMBERS.add("RequestUriTooLong", 414);
    public static final HttpStatusCode UNSUPPORTED_MEDIA_TYPE = MEMBERS.add("UnsupportedMediaType", 415);
    public static final HttpStatusCode REQUESTED_RANGE_NOT_SATISFIABLE = MEMBERS.add("RequestedRangeNotSatisfiable", 416);
    public static final HttpStatusCode EXPECTATION_FAILED = MEMBERS.add("ExpectationFailed", 417);
    public static final HttpStatusCode UPGRADE_REQUIRED = MEMBERS.add("UpgradeRequired", 426);
    public static final HttpStatusCode INTERNAL_SERVER_ERROR = MEMBERS.add("InternalServerError", 500);
    public static final HttpStatusCode NOT_IMPLEMENTED = MEMBERS.add("NotImplemented", 501);
    public static final HttpStatusCode BAD_GATEWAY = MEMBERS.add("BadGateway", 502);
    public static final HttpStatusCode SERVICE_UNAVAILABLE = MEMBERS.add("ServiceUnavailable", 503);
    public static final HttpStatusCode GATEWAY_TIMEOUT = MEMBERS.add("GatewayTimeout", 504);
    public static final HttpStatusCode HTTP_VERSION_NOT_SUPPORTED = MEMBERS.add("HttpVersionNotSupported", 505);

    private HttpStatusCode(long bits) {
        super(MEMBERS, bits);
    }

    public static HttpStatusCode of(int value) {
        return MEMBERS.of(value);
    }

    public int value() {
        return (int) bits();
    }
}
