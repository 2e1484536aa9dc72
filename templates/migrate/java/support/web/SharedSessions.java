package bridge.support.web;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.security.Principal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import jakarta.servlet.http.HttpSession;

import bridge.support.Settings;

/**
 * Gives each request the session and the login that its visitor has in the old system. If that cannot be asked, the
 * request fails. Once the old system is gone, OLD_SYSTEM_URL=none keeps sessions here, and nobody has a container login.
 */
public final class SharedSessions extends HttpFilter {
    private static final String VISIT = Visit.class.getName();
    private static final int LARGEST_RELAYED_BODY = 1 << 20;

    private final transient OldSystem oldSystem;

    public SharedSessions() {
        String address = Settings.variable("OLD_SYSTEM_URL");
        oldSystem = address.equals("none") ? null : new OldSystem(address);
    }

    @Override
    protected void doFilter(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        if (oldSystem == null) {
            chain.doFilter(request, response);
            return;
        }
        if (request.getDispatcherType() == DispatcherType.REQUEST || request.getAttribute(VISIT) == null) {
            request.setAttribute(VISIT, new Visit(oldSystem, request, response));
            request.setAttribute(ErrorPages.SOURCE, (ErrorPages.Source) this::errorPage);
        }
        Visit visit = (Visit) request.getAttribute(VISIT);
        try {
            chain.doFilter(new SharedRequest(request, visit), new SavingResponse(response, visit));
        } finally {
            visit.save();
        }
    }

    private String errorPage(int status, String message) throws IOException {
        HashMap<String, Object> question = new HashMap<>(Map.of("error", status));
        question.put("message", message);
        HttpResponse<byte[]> page = oldSystem.ask(question, Map.of());
        boolean isPage = page.headers().firstValue("Content-Type").orElse("").startsWith("text/html");
        boolean isOwn = page.headers().firstValue("X-Bridge-Session").isPresent();
        return page.statusCode() == status && isPage && isOwn ? new String(page.body(), StandardCharsets.UTF_8) : null;
    }

    /** Has the old system ask for a login, so that it comes back to this address afterwards. */
    static void challenge(HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!(request.getAttribute(VISIT) instanceof Visit visit)) {
            response.sendError(HttpServletResponse.SC_UNAUTHORIZED);
            return;
        }
        Map<String, String> headers = visit.headers();
        headers.remove("Authorization");
        if (request.getContentType() != null) {
            headers.put("Content-Type", request.getContentType());
        }
        String path = request.getRequestURI().substring(request.getContextPath().length())
                + (request.getQueryString() == null ? "" : "?" + request.getQueryString());
        byte[] body = request.getInputStream().readNBytes(LARGEST_RELAYED_BODY);
        HttpResponse<byte[]> answer = visit.oldSystem.send(request.getMethod(), path, headers, body);
        response.setStatus(answer.statusCode());
        for (String name : List.of("Content-Type", "Content-Language", "Location", "Set-Cookie", "WWW-Authenticate", "Cache-Control")) {
            String origin = answer.uri().getScheme() + "://" + answer.uri().getRawAuthority();
            for (String value : answer.headers().allValues(name)) {
                response.addHeader(name, value.startsWith(origin + "/") ? value.substring(origin.length()) : value);
            }
        }
        response.getOutputStream().write(answer.body());
    }

    private record User(String getName) implements Principal {
        @Override
        public String toString() {
            return getName;
        }
    }

    private static final class SharedRequest extends HttpServletRequestWrapper {
        private final Visit visit;

        SharedRequest(HttpServletRequest request, Visit visit) {
            super(request);
            this.visit = visit;
        }

        @Override
        public HttpSession getSession() {
            return getSession(true);
        }

        @Override
        public HttpSession getSession(boolean create) {
            return visit.session(create);
        }

        @Override
        public String changeSessionId() {
            return visit.changeSessionId();
        }

        @Override
        public boolean isRequestedSessionIdValid() {
            HttpSession session = getSession(false);
            return session != null && !session.isNew();
        }

        @Override
        public String getRemoteUser() {
            return (String) visit.known().get("user");
        }

        @Override
        public String getAuthType() {
            return (String) visit.known().get("authType");
        }

        @Override
        public Principal getUserPrincipal() {
            return getRemoteUser() == null ? null : new User(getRemoteUser());
        }

        @Override
        public boolean isUserInRole(String role) {
            return getRemoteUser() != null && ("**".equals(role) || visit.hasRole(role));
        }

        @Override
        public boolean authenticate(HttpServletResponse response) throws IOException {
            if (getRemoteUser() == null) {
                challenge(this, response);
            }
            return getRemoteUser() != null;
        }

        @Override
        public void login(String user, String password) throws ServletException {
            if (visit.ask(Map.of("login", new String[] {user, password})).get("user") == null) {
                throw new ServletException("Login failed");
            }
        }

        @Override
        public void logout() {
            visit.ask(Map.of("logout", true));
        }
    }

    /** Saves the session before the visitor can have the whole response, and so send the next request. */
    private static final class SavingResponse extends HttpServletResponseWrapper {
        private final Visit visit;

        SavingResponse(HttpServletResponse response, Visit visit) {
            super(response);
            this.visit = visit;
        }

        @Override
        public void sendRedirect(String location) throws IOException {
            visit.save();
            super.sendRedirect(location);
        }

        @Override
        public void setContentLength(int length) {
            setContentLengthLong(length);
        }

        @Override
        public void setContentLengthLong(long length) {
            visit.save();
            super.setContentLengthLong(length);
        }

        @Override
        public PrintWriter getWriter() throws IOException {
            return new PrintWriter(super.getWriter()) {
                @Override
                public void close() {
                    visit.save();
                    super.close();
                }
            };
        }

        @Override
        public ServletOutputStream getOutputStream() throws IOException {
            ServletOutputStream stream = super.getOutputStream();
            return new ServletOutputStream() {
                @Override
                public void write(int value) throws IOException {
                    stream.write(value);
                }

                @Override
                public void write(byte[] bytes, int start, int length) throws IOException {
                    stream.write(bytes, start, length);
                }

                @Override
                public void print(String text) throws IOException {
                    stream.print(text);
                }

                @Override
                public void flush() throws IOException {
                    stream.flush();
                }

                @Override
                public void close() throws IOException {
                    visit.save();
                    stream.close();
                }

                @Override
                public boolean isReady() {
                    return stream.isReady();
                }

                @Override
                public void setWriteListener(WriteListener listener) {
                    stream.setWriteListener(listener);
                }
            };
        }
    }
}
