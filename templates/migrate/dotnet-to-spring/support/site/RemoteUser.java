package bridge.support;

import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** A visitor whose login only the old system can read. It is asked when code first wants to know, and once for each role. */
final class RemoteUser extends ClaimsPrincipal {
    private final HttpContext context;
    private final boolean sendsCookies;
    private final Map<String, Boolean> roles = new ConcurrentHashMap<>();
    private ClaimsIdentity identity;

    RemoteUser(HttpContext context, boolean sendsCookies) {
        super(null);
        this.context = context;
        this.sendsCookies = sendsCookies;
    }

    @Override
    public synchronized Identity getIdentity() {
        if (identity == null) {
            Map<?, ?> answer = ask("", null);
            String name = Boolean.TRUE.equals(answer.get("isAuthenticated")) ? (String) answer.get("name") : "";
            identity = answer.get("ticket") instanceof Map<?, ?> ticket && !name.isEmpty()
                    ? new FormsIdentity(FormsTicket.of(ticket))
                    : new GenericIdentity(name, (String) answer.get("authenticationType"));
            for (Object listed : (List<?>) answer.get("claims")) {
                Claim claim = new Claim((String) ((Map<?, ?>) listed).get("type"), (String) ((Map<?, ?>) listed).get("value"));
                if (!identity.getClaims().contains(claim)) {
                    identity.getClaims().add(claim);
                }
            }
        }
        return identity;
    }

    @Override
    public boolean isInRole(String role) {
        return role != null && roles.computeIfAbsent(role, key ->
                ask("?role=" + WebText.escapeData(role), null).get("roles") instanceof List<?> held && !held.isEmpty());
    }

    /** The failure is an Error, so that no ordinary catch takes it for an answer. */
    Map<?, ?> ask(String query, String ticket) {
        SiteSettings settings = context.settings;
        try {
            URI address = URI.create(settings.oldSystem().replaceFirst("/$", "") + "/bridge-identity/Identity.ashx" + query);
            HttpURLConnection call = (HttpURLConnection) address.toURL().openConnection(Proxy.NO_PROXY);
            call.setInstanceFollowRedirects(false);
            call.setConnectTimeout(10_000);
            call.setReadTimeout(60_000);
            call.setRequestProperty("X-Bridge-Key", settings.identityKey());
            if (ticket != null) {
                call.setRequestProperty("X-Bridge-Ticket", ticket);
            }
            for (String name : sendsCookies ? List.of("Cookie", "Authorization") : List.of("Authorization")) {
                Collections.list(context.getRequest().servlet.getHeaders(name)).forEach(value -> call.addRequestProperty(name, value));
            }
            if (call.getResponseCode() != 200) {
                throw new java.io.IOException("status " + call.getResponseCode());
            }
            // A sliding login is renewed by a new cookie.
            if (query.isEmpty() && ticket == null) {
                call.getHeaderFields().getOrDefault("Set-Cookie", List.of()).forEach(cookie -> context.getResponse().addHeader("Set-Cookie", cookie));
            }
            try (var body = call.getInputStream()) {
                return (Map<?, ?>) JsonText.parse(new String(body.readAllBytes(), StandardCharsets.UTF_8));
            }
        } catch (java.io.IOException | RuntimeException failure) {
            throw new Error("The old system did not say who the visitor is", failure);
        }
    }
}
