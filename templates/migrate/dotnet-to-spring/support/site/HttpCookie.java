package bridge.support;

@OriginalName("System.Web.HttpCookie")
public final class HttpCookie {
    private final String name;
    private String value;
    private String path = "/";
    private String domain;
    private DateTime expires = DateTime.MIN_VALUE;
    private boolean isHttpOnly;
    private boolean isSecure;

    public HttpCookie(String name, String value) {
        this.name = name;
        this.value = value;
    }

    public String getName() {
        return name;
    }

    public String getValue() {
        return value;
    }

    public void setValue(String value) {
        this.value = value;
    }

    public void setPath(String path) {
        this.path = path;
    }

    public void setDomain(String domain) {
        this.domain = domain;
    }

    public DateTime getExpires() {
        return expires;
    }

    public void setExpires(DateTime expires) {
        this.expires = expires;
    }

    public void setHttpOnly(boolean httpOnly) {
        isHttpOnly = httpOnly;
    }

    public void setSecure(boolean secure) {
        isSecure = secure;
    }

    String header() {
        String expiry = expires.equals(DateTime.MIN_VALUE) ? ""
                : "; expires=" + expires.toUniversalTime().toString("ddd, dd-MMM-yyyy HH:mm:ss 'GMT'", CultureInfo.INVARIANT);
        return name + "=" + Text.of(value) + (domain == null ? "" : "; domain=" + domain) + expiry
                + (path == null ? "" : "; path=" + path) + (isSecure ? "; secure" : "") + (isHttpOnly ? "; HttpOnly" : "");
    }
}
