package bridge.support.web;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** The security constraints of web.xml, combined as the Servlet specification says. The old system holds the logins. */
public final class Constraints extends HttpFilter {
    private final transient List<Constraint> constraints = new ArrayList<>();
    private boolean deniesUncoveredVerbs;

    public static final class Constraint {
        private final String pattern;
        private List<String> verbs = List.of();
        private List<String> omittedVerbs = List.of();
        private List<String> roles;
        private boolean needsHttps;

        private Constraint(String pattern) {
            this.pattern = pattern;
        }

        public Constraint verbs(String... names) {
            verbs = List.of(names);
            return this;
        }

        public Constraint omittedVerbs(String... names) {
            omittedVerbs = List.of(names);
            return this;
        }

        /** With none, nobody may enter. The role ** stands for anyone who is logged in. */
        public Constraint roles(String... names) {
            roles = List.of(names);
            return this;
        }

        public Constraint https() {
            needsHttps = true;
            return this;
        }

        private boolean covers(String verb) {
            return (verbs.isEmpty() || verbs.contains(verb)) && !omittedVerbs.contains(verb);
        }

        /** Higher for a better match, and negative for none. */
        private int rank(String path) {
            if (pattern.equals(path) || pattern.isEmpty() && path.equals("/")) {
                return Integer.MAX_VALUE;
            }
            if (pattern.endsWith("/*")) {
                return (path + "/").startsWith(pattern.substring(0, pattern.length() - 1)) ? pattern.length() : -1;
            }
            if (pattern.startsWith("*.")) {
                return path.endsWith(pattern.substring(1)) ? 1 : -1;
            }
            return pattern.equals("/") ? 0 : -1;
        }
    }

    public Constraint at(String pattern) {
        Constraint constraint = new Constraint(pattern);
        constraints.add(constraint);
        return constraint;
    }

    public void denyUncoveredVerbs() {
        deniesUncoveredVerbs = true;
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        String path = Routes.path(request);
        int best = constraints.stream().mapToInt(it -> it.rank(path)).max().orElse(-1);
        List<Constraint> applying = constraints.stream()
                .filter(it -> best >= 0 && it.rank(path) == best && it.covers(request.getMethod())).toList();
        if (applying.isEmpty() ? best >= 0 && deniesUncoveredVerbs : applying.stream().anyMatch(it -> List.of().equals(it.roles))) {
            response.sendError(HttpServletResponse.SC_FORBIDDEN);
        } else if (!applying.isEmpty() && !request.isSecure() && applying.stream().allMatch(it -> it.needsHttps)) {
            String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
            response.sendRedirect("https://" + request.getServerName() + request.getRequestURI() + query);
        } else if (applying.isEmpty() || applying.stream().anyMatch(it -> it.roles == null)) {
            chain.doFilter(request, response);
        } else if (request.getUserPrincipal() == null) {
            SharedSessions.challenge(request, response);
        } else if (applying.stream().flatMap(it -> it.roles.stream()).anyMatch(request::isUserInRole)) {
            chain.doFilter(request, response);
        } else {
            response.sendError(HttpServletResponse.SC_FORBIDDEN, "Access to the requested resource has been denied");
        }
    }
}
