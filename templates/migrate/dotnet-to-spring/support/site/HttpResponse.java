package bridge.support;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Locale;
import java.util.Objects;

/** A response that is held back until the request ends, so that its status and headers can still change. */
@OriginalName("System.Web.HttpResponse")
public final class HttpResponse {
    /** Stops the code that ends a response. It is an Error, so that no ordinary catch holds it up. */
    static final class Ended extends Error {
        Ended() {
            super(null, null, false, false);
        }
    }

    /** Whether status 401 stays, where a Forms login would turn it into a redirection. */
    boolean keepsUnauthorized;
    /** An ordinary Spring controller has answered, so only headers and cookies can be added. */
    boolean isWrittenBySpring;
    private final SiteSettings settings;
    private final NameValueCollection headers = new NameValueCollection();
    private final HttpCookies cookies = new HttpCookies(true);
    private final MemoryStream output = new MemoryStream();
    private int status = 200;
    private String contentType = "text/html";
    private String charset = "utf-8";
    private Encoding encoding = Encoding.UTF8;
    private boolean hasText;

    HttpResponse(SiteSettings settings) {
        this.settings = settings;
    }

    public int getStatusCode() {
        return status;
    }

    public void setStatusCode(int status) {
        this.status = status;
    }

    public String getContentType() {
        return contentType;
    }

    public void setContentType(String contentType) {
        this.contentType = contentType;
    }

    public void setCharset(String charset) {
        this.charset = charset;
    }

    public Encoding getContentEncoding() {
        return encoding;
    }

    public void setContentEncoding(Encoding encoding) {
        this.encoding = encoding;
        charset = encoding.charset().name().toLowerCase(Locale.ROOT);
    }

    public void setKeepsUnauthorized(boolean keeps) {
        keepsUnauthorized = keeps;
    }

    public NameValueCollection getHeaders() {
        return headers;
    }

    public void addHeader(String name, String value) {
        if (name.equalsIgnoreCase("Content-Type")) {
            contentType = value;
        } else if (!name.equalsIgnoreCase("Content-Length")) {
            headers.add(name, value);
        }
    }

    public HttpCookies getCookies() {
        return cookies;
    }

    public Stream getOutputStream() {
        return output;
    }

    public TextWriter getOutput() {
        return new TextWriter(this::write);
    }

    public void write(String text) {
        hasText = true;
        output.write(encoding.getBytes(Objects.requireNonNullElse(text, "")));
    }

    public void writeFile(String path) {
        output.write(FileOps.readBytes(path.startsWith("~") ? ServerPaths.map(path) : path));
    }

    public void clear() {
        output.setLength(0);
        output.setPosition(0);
    }

    public void clearHeaders() {
        headers.clear();
        cookies.clear();
        status = 200;
        contentType = "text/html";
    }

    public void redirect(String url, boolean ends) {
        String location = ServerPaths.toAbsolute(url);
        clear();
        status = 302;
        contentType = "text/html";
        headers.set("Location", location);
        write("<html><head><title>Object moved</title></head><body>\r\n<h2>Object moved to <a href=\"" + WebText.encodeHtml(location)
                + (settings.isMono() ? "\">here</a></h2>\r\n</body><html>\r\n" : "\">here</a>.</h2>\r\n</body></html>\r\n"));
        if (ends) {
            end();
        }
    }

    public void end() {
        throw new Ended();
    }

    /** What a rule of Web.config answers to someone whom it bars. */
    void refuse() {
        status = 401;
        write("<html><head><title>Access denied</title></head><body><h1>Access denied</h1></body></html>");
    }

    void showError(int errorStatus) {
        isWrittenBySpring = false;
        clear();
        clearHeaders();
        status = errorStatus;
        write("<html><head><title>Error " + status + "</title></head><body><h1>Error " + status + "</h1></body></html>");
    }

    void sendTo(HttpServletResponse servlet) throws java.io.IOException {
        settings.headers().forEach(servlet::addHeader);
        HttpValues.forEach(headers, servlet::addHeader);
        cookies.forEach(cookie -> servlet.addHeader("Set-Cookie", cookie.header()));
        if (isWrittenBySpring) {
            return;
        }
        byte[] bytes = output.toArray();
        servlet.setStatus(status);
        if (contentType != null && (bytes.length > 0 || settings.isMono())) {
            boolean namesCharset = hasText && charset != null && !charset.isEmpty() && !contentType.contains("charset=");
            servlet.setContentType(contentType + (namesCharset ? "; charset=" + charset : ""));
        }
        servlet.setContentLength(bytes.length);
        servlet.getOutputStream().write(bytes);
    }
}
