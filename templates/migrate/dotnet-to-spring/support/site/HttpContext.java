package bridge.support;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;

/** One request, with its response and its user. */
@OriginalName("System.Web.HttpContext")
public final class HttpContext {
    final SiteSettings settings;
    HttpApplication application;
    RuntimeException error;
    boolean isComplete;
    private final HttpRequest request;
    private final HttpResponse response;
    private final Map<Object, Object> items = new Dictionary<>();
    private final Map<String, Object> routeValues = new Dictionary<>(StringComparer.ORDINAL_IGNORE_CASE);
    private Principal user;
    private boolean skipsAuthorization;

    HttpContext(HttpServletRequest request, SiteSettings settings) {
        this.settings = settings;
        this.request = new HttpRequest(request, settings);
        response = new HttpResponse(settings);
    }

    /** Null outside a request. */
    public static HttpContext current() {
        return Ambient.get(HttpContext.class);
    }

    public HttpRequest getRequest() {
        return request;
    }

    public HttpResponse getResponse() {
        return response;
    }

    public HttpApplication getApplicationInstance() {
        return application;
    }

    public Map<Object, Object> getItems() {
        return items;
    }

    /** Empty until an action is chosen. */
    public Map<String, Object> getRouteValues() {
        return routeValues;
    }

    public Principal getUser() {
        return user;
    }

    public void setUser(Principal user) {
        this.user = user;
    }

    public boolean getSkipAuthorization() {
        return skipsAuthorization;
    }

    public void setSkipAuthorization(boolean skips) {
        skipsAuthorization = skips;
    }

    public RuntimeException getError() {
        return error;
    }

    public void clearError() {
        error = null;
    }

    /** Skips the handler, and all events but the last ones. */
    public void completeRequest() {
        isComplete = true;
    }
}
