package bridge.support;

import java.util.ArrayList;

/** The cookies of a request or response. A response makes one that is asked for and is not there. */
@OriginalName("System.Web.HttpCookieCollection")
public final class HttpCookies extends ArrayList<HttpCookie> {
    private final boolean createsMissing;

    HttpCookies(boolean createsMissing) {
        this.createsMissing = createsMissing;
    }

    public HttpCookie get(String name) {
        HttpCookie found = stream().filter(cookie -> cookie.getName().equalsIgnoreCase(name)).findFirst().orElse(null);
        if (found == null && createsMissing) {
            found = new HttpCookie(name, null);
            add(found);
        }
        return found;
    }

    public void replace(HttpCookie cookie) {
        removeNamed(cookie.getName());
        add(cookie);
    }

    public void removeNamed(String name) {
        removeIf(cookie -> cookie.getName().equalsIgnoreCase(name));
    }

    public String[] names() {
        return stream().map(HttpCookie::getName).toArray(String[]::new);
    }
}
