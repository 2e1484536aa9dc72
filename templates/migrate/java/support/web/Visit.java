package bridge.support.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;

/** What one request learns from the old system about its visitor. */
final class Visit {
    /** What earlier requests needed is asked for in the first call, so that one is usually enough. */
    private static final Set<String> USUAL_ATTRIBUTES = ConcurrentHashMap.newKeySet();
    private static final Set<String> USUAL_ROLES = ConcurrentHashMap.newKeySet();
    private static final int MOST_USUAL = 32;

    final OldSystem oldSystem;
    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Map<String, String> newCookies = new LinkedHashMap<>();
    private final Map<String, Boolean> roles = new HashMap<>();
    private Map<String, Object> known;
    private SharedSession session;

    Visit(OldSystem oldSystem, HttpServletRequest request, HttpServletResponse response) {
        this.oldSystem = oldSystem;
        this.request = request;
        this.response = response;
    }

    Map<String, Object> known() {
        return known != null ? known : ask(Map.of());
    }

    HttpSession session(boolean create) {
        if (known == null || session == null && create) {
            ask(Map.of("create", create));
        }
        if (session == null && create) {
            throw new IllegalStateException("The old system made no session");
        }
        return session;
    }

    String changeSessionId() {
        if (session(false) == null) {
            throw new IllegalStateException("The request has no session");
        }
        session.rename((String) ask(Map.of("changeId", true)).get("id"));
        return session.getId();
    }

    boolean hasRole(String role) {
        if (!roles.containsKey(role)) {
            remember(USUAL_ROLES, role);
            ask(Map.of("roles", new String[] {role}));
        }
        return roles.getOrDefault(role, false);
    }

    void fetch(String attribute) {
        remember(USUAL_ATTRIBUTES, attribute);
        ask(Map.of("read", new String[] {attribute}));
    }

    private static void remember(Set<String> usual, String name) {
        if (usual.size() < MOST_USUAL) {
            usual.add(name);
        }
    }

    void save() {
        Map<String, Object> changes = session == null ? Map.of() : session.takeChanges();
        if (!changes.isEmpty()) {
            ask(changes);
        }
    }

    Map<String, String> headers() {
        Map<String, String> headers = new HashMap<>();
        StringBuilder cookies = new StringBuilder();
        for (String cookie : String.join(";", Collections.list(request.getHeaders("Cookie"))).split(";")) {
            if (!cookie.isBlank() && !newCookies.containsKey(cookie.split("=", 2)[0].trim())) {
                cookies.append(cookie.trim()).append("; ");
            }
        }
        newCookies.values().forEach(cookie -> cookies.append(cookie).append("; "));
        if (!cookies.isEmpty()) {
            headers.put("Cookie", cookies.substring(0, cookies.length() - 2));
        }
        if (request.getHeader("Authorization") != null) {
            headers.put("Authorization", request.getHeader("Authorization"));
        }
        headers.put("X-Forwarded-For", request.getRemoteAddr());
        headers.put("X-Forwarded-Proto", request.getScheme());
        return headers;
    }

    @SuppressWarnings("unchecked")
    Map<String, Object> ask(Map<String, Object> what) {
        HashMap<String, Object> question = new HashMap<>(what);
        if (known == null) {
            question.putIfAbsent("read", USUAL_ATTRIBUTES.toArray(new String[0]));
            question.putIfAbsent("roles", USUAL_ROLES.toArray(new String[0]));
        }
        known = call(question);
        if (what.containsKey("login") || what.containsKey("logout") || what.containsKey("invalidate")) {
            roles.clear();
        }
        roles.putAll((Map<String, Boolean>) known.getOrDefault("roles", Map.of()));
        if (known.get("id") == null) {
            session = null;
        } else if (session == null) {
            session = new SharedSession(this, request.getServletContext(), known);
        } else {
            session.receive(known);
        }
        return known;
    }

    private Map<String, Object> call(HashMap<String, Object> question) {
        try {
            HttpResponse<byte[]> reply = oldSystem.ask(question, headers());
            Map<String, Object> answer = OldSystem.answer(reply);
            if (answer == null) {
                // A container that guards every address asks for a login before the filter runs.
                boolean asksForLogin = List.of(200, 302, 303, 401).contains(reply.statusCode());
                if (asksForLogin && !question.containsKey("write") && !Boolean.TRUE.equals(question.get("create"))) {
                    return Map.of();
                }
                throw new IOException("its SessionBridge filter did not answer; the status was " + reply.statusCode());
            }
            for (String cookie : reply.headers().allValues("Set-Cookie")) {
                String pair = cookie.split(";", 2)[0];
                newCookies.put(pair.split("=", 2)[0].trim(), pair);
                response.addHeader("Set-Cookie", cookie);
            }
            return answer;
        } catch (IOException failure) {
            throw new UncheckedIOException("Cannot share the session with the old system: " + failure.getMessage(), failure);
        }
    }
}
