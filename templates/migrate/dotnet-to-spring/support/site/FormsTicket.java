package bridge.support;

import java.util.Map;
import java.util.function.Function;

/** A Forms login, as the old system read it. */
@OriginalName("System.Web.Security.FormsAuthenticationTicket")
public record FormsTicket(int version, String name, DateTime issueDate, DateTime expiration, boolean isPersistent, String userData) {
    static FormsTicket of(Map<?, ?> ticket) {
        Function<String, DateTime> time = key -> DateTime.parse((String) ticket.get(key), DateTimeStyles.NONE, CultureInfo.INVARIANT);
        return new FormsTicket(Convert.toInt(ticket.get("version")), (String) ticket.get("name"), time.apply("issued"),
                time.apply("expires"), (Boolean) ticket.get("isPersistent"), (String) ticket.get("userData"));
    }

    /** Null for a ticket that is not valid. */
    public static FormsTicket decrypt(String text) {
        if (text == null || !text.matches("[\\w+/=-]{1,4096}")) {
            throw new ArgumentException("Invalid value for 'encryptedTicket' parameter.");
        }
        return new RemoteUser(HttpContext.current(), false).ask("", text).get("ticket") instanceof Map<?, ?> ticket ? of(ticket) : null;
    }

    public static String cookieName() {
        return HttpContext.current().settings.loginCookie();
    }

    public boolean isExpired() {
        return expiration.isBefore(DateTime.now());
    }
}
