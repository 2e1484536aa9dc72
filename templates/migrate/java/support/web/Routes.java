package bridge.support.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Lets in the requests that this service answers, and no others. The first route that matches decides. */
public final class Routes extends HttpFilter {
    private static final Pattern WILDCARD = Pattern.compile("/\\*\\*?$|\\*\\*|^\\*|\\*|\\{[^}]*}|[^*{/]+|.");

    private record Route(String verb, Pattern path, int status) {
    }

    private final transient List<Route> routes = new ArrayList<>();

    public Routes serve(String verb, String path) {
        return add(verb, path, HttpServletResponse.SC_OK);
    }

    /** Its check of logins or roles was not carried over. */
    public Routes closed(String verb, String path) {
        return add(verb, path, HttpServletResponse.SC_FORBIDDEN);
    }

    /** The old system still answers it. */
    public Routes elsewhere(String verb, String path) {
        return add(verb, path, HttpServletResponse.SC_NOT_FOUND);
    }

    /** The first statement of a closed handler, in case a request gets past the routes. */
    public static void refuse(String reason) {
        throw new SecurityException("Closed: " + reason);
    }

    private Routes add(String verb, String path, int status) {
        String regex = WILDCARD.matcher(path).replaceAll(found -> java.util.regex.Matcher.quoteReplacement(switch (found.group()) {
            case "/*", "/**" -> "(/.*)?";
            case "**" -> ".*";
            case "*" -> found.start() == 0 ? ".*" : "[^/]*";
            default -> found.group().startsWith("{") ? "[^/]+" : Pattern.quote(found.group());
        }));
        routes.add(new Route(verb, Pattern.compile(regex + "/?", Pattern.DOTALL), status));
        return this;
    }

    /** Decoded and normalised, without the context path. */
    static String path(HttpServletRequest request) {
        return request.getServletPath() + (request.getPathInfo() == null ? "" : request.getPathInfo());
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        int status = status(request.getMethod(), path(request));
        if (status == HttpServletResponse.SC_OK) {
            chain.doFilter(request, response);
        } else {
            response.sendError(status);
        }
    }

    private int status(String verb, String path) {
        int otherwise = HttpServletResponse.SC_NOT_FOUND;
        for (Route route : routes) {
            if (route.path.matcher(path).matches()) {
                if (route.verb.equals("ANY") || route.verb.equals(verb) || route.verb.equals("GET") && verb.equals("HEAD")) {
                    return route.status;
                }
                // The handler refuses a verb that it never had, as it did before.
                otherwise = route.status == HttpServletResponse.SC_OK ? route.status : otherwise;
            }
        }
        return otherwise;
    }
}
