package bridge;

import java.lang.reflect.InvocationTargetException;
import java.security.MessageDigest;
import java.util.Enumeration;

import javax.servlet.Filter;
import javax.servlet.FilterChain;
import javax.servlet.FilterConfig;
import javax.servlet.ServletException;
import javax.servlet.ServletRequest;
import javax.servlet.ServletResponse;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import javax.servlet.http.HttpSession;

/**
 * Lets the new service read and change its visitors' sessions, and learn who they are. It answers only a caller that
 * has the key in BRIDGE_IDENTITY_KEY, an environment variable or system property of 32 or more characters. That caller
 * is trusted with this whole process, so the proxy must refuse /bridge-session too.
 */
public class SessionBridge implements Filter {
    private static final String KEY = "BRIDGE_IDENTITY_KEY";
    private static final int SHORTEST_KEY = 32;

    public void init(FilterConfig config) {
    }

    public void destroy() {
    }

    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        String key = System.getProperty(KEY, System.getenv(KEY));
        String given = request.getHeader("X-Bridge-Key");
        if (key == null || key.length() < SHORTEST_KEY || given == null
                || !MessageDigest.isEqual(key.getBytes("UTF-8"), given.getBytes("UTF-8"))) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return;
        }
        Map<String, Object> question = SessionCodec.readMessage(request.getInputStream());
        response.setHeader("X-Bridge-Session", "1");
        if (question.containsKey("error")) {
            response.sendError((Integer) question.get("error"), (String) question.get("message"));
            return;
        }
        HashMap<String, Object> answer = new HashMap<String, Object>();
        try {
            identify(request, response, question, answer);
            share(request, question, answer);
        } catch (ClassNotFoundException failure) {
            throw new ServletException(failure);
        }
        response.setContentType("application/octet-stream");
        SessionCodec.writeMessage(answer, response.getOutputStream());
    }

    private static void identify(HttpServletRequest request, HttpServletResponse response, Map<String, Object> question,
            Map<String, Object> answer) throws IOException {
        String[] credentials = (String[]) question.get("login");
        if (credentials != null) {
            callIfPresent(request, "login", new Class<?>[] {String.class, String.class}, credentials[0], credentials[1]);
        } else if (question.containsKey("logout")) {
            callIfPresent(request, "logout", new Class<?>[0]);
        } else if (CHECKS_HEADER && request.getUserPrincipal() == null && request.getHeader("Authorization") != null) {
            // A container reads that header only at an address that it guards, or when it is told to.
            callIfPresent(request, "authenticate", new Class<?>[] {HttpServletResponse.class}, response);
        }
        HashMap<String, Boolean> roles = new HashMap<String, Boolean>();
        for (String role : names(question, "roles")) {
            roles.put(role, request.isUserInRole(role));
        }
        answer.put("user", request.getUserPrincipal() == null ? null : request.getUserPrincipal().getName());
        answer.put("authType", request.getAuthType());
        answer.put("roles", roles);
    }

    @SuppressWarnings("unchecked")
    private static void share(HttpServletRequest request, Map<String, Object> question, Map<String, Object> answer)
            throws IOException, ClassNotFoundException {
        HttpSession session = request.getSession(Boolean.TRUE.equals(question.get("create")));
        if (session == null) {
            return;
        }
        if (question.containsKey("invalidate")) {
            session.invalidate();
            return;
        }
        if (question.containsKey("changeId")) {
            callIfPresent(request, "changeSessionId", new Class<?>[0]);
        }
        if (question.containsKey("timeout")) {
            session.setMaxInactiveInterval((Integer) question.get("timeout"));
        }
        if (question.containsKey("write")) {
            for (Map.Entry<String, byte[]> write : ((Map<String, byte[]>) question.get("write")).entrySet()) {
                session.setAttribute(write.getKey(), write.getValue() == null ? null : SessionCodec.decode(write.getValue()));
            }
        }
        HashMap<String, byte[]> values = new HashMap<String, byte[]>();
        for (String name : names(question, "read")) {
            Object value = session.getAttribute(name);
            try {
                if (value != null) {
                    values.put(name, SessionCodec.encode(value));
                }
            } catch (IOException failure) {
                session.getServletContext().log("The session's attribute " + name + " cannot be shared", failure);
                values.put(name, null);
            }
        }
        List<String> names = new ArrayList<String>();
        for (Enumeration<?> each = session.getAttributeNames(); each.hasMoreElements();) {
            names.add((String) each.nextElement());
        }
        answer.put("names", names.toArray(new String[0]));
        answer.put("values", values);
        answer.put("id", session.getId());
        answer.put("isNew", session.isNew());
        answer.put("created", session.getCreationTime());
        answer.put("accessed", session.getLastAccessedTime());
        answer.put("timeout", session.getMaxInactiveInterval());
    }

    private static String[] names(Map<String, Object> question, String key) {
        return question.containsKey(key) ? (String[]) question.get(key) : new String[0];
    }

    /** Older containers lack these methods. Where one fails, the visitor stays who they were. */
    private static void callIfPresent(HttpServletRequest request, String name, Class<?>[] types, Object... arguments) {
        try {
            HttpServletRequest.class.getMethod(name, types).invoke(request, arguments);
        } catch (NoSuchMethodException absent) {
            return;
        } catch (InvocationTargetException refused) {
            return;
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** Whether the container's login uses the Authorization header. */
    private static final boolean CHECKS_HEADER = false;
}
