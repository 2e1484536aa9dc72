package bridge.support;

import java.util.Locale;
import java.util.function.Predicate;

/**
 * One {@code <allow>} or {@code <deny>} of Web.config, for a path and all below it. The lists are separated by commas.
 * Among users, {@code *} is anyone and {@code ?} the anonymous.
 */
public record UrlRule(boolean allows, String path, String users, String roles, String verbs) {
    public static UrlRule allow(String path) {
        return new UrlRule(true, path, "", "", "");
    }

    public static UrlRule deny(String path) {
        return new UrlRule(false, path, "", "", "");
    }

    public UrlRule users(String names) {
        return new UrlRule(allows, path, names, roles, verbs);
    }

    public UrlRule roles(String names) {
        return new UrlRule(allows, path, users, names, verbs);
    }

    public UrlRule verbs(String names) {
        return new UrlRule(allows, path, users, roles, names);
    }

    boolean fits(HttpContext context) {
        String asked = context.getRequest().pathInSite() + "/";
        String governed = path.endsWith("/") ? path : path + "/";
        if (!asked.regionMatches(true, 0, governed, 0, governed.length())
                || !verbs.isEmpty() && !Access.names(verbs).contains(context.getRequest().getHttpMethod().toUpperCase(Locale.ROOT))) {
            return false;
        }
        Principal user = context.getUser();
        Predicate<String> isNamed = name -> switch (name) {
            case "*" -> true;
            case "?" -> !Access.isSignedIn(user);
            default -> user != null && name.equalsIgnoreCase(user.getIdentity().getName());
        };
        return Access.names(users).stream().anyMatch(isNamed) || user != null && Access.names(roles).stream().anyMatch(user::isInRole);
    }
}
