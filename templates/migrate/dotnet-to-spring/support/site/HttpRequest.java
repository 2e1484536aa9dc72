package bridge.support;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;

/** System.Web's view of a request. Names ignore case. */
@OriginalName("System.Web.HttpRequest")
public final class HttpRequest {
    private static final Pattern MARKUP = Pattern.compile("<[a-zA-Z!/?]|&#");

    final HttpServletRequest servlet;
    /** Whether a value that looks like markup fails the request when it is read. */
    boolean refusesMarkup = true;
    private final SiteSettings settings;
    private byte[] body;
    private Stream input;
    private NameValueCollection headers;
    private HttpCookies cookies;

    HttpRequest(HttpServletRequest servlet, SiteSettings settings) {
        this.servlet = servlet;
        this.settings = settings;
    }

    public String getHttpMethod() {
        return servlet.getMethod();
    }

    public String getPath() {
        return servlet.getContextPath() + pathInSite();
    }

    /** Without the application's own folder. */
    public String pathInSite() {
        return servlet.getServletPath();
    }

    public String getApplicationPath() {
        return servlet.getContextPath().isEmpty() ? "/" : servlet.getContextPath();
    }

    public String getRawUrl() {
        return servlet.getRequestURI() + (servlet.getQueryString() == null ? "" : "?" + servlet.getQueryString());
    }

    public Uri getUrl() {
        return Uri.absolute(servlet.getRequestURL() + getRawUrl().substring(servlet.getRequestURI().length()));
    }

    public Uri getUrlReferrer() {
        return Uri.absoluteOrNull(servlet.getHeader("Referer"));
    }

    public String getContentType() {
        return Objects.requireNonNullElse(servlet.getContentType(), "");
    }

    /** In lower case, without parameters. */
    String mediaType() {
        return getContentType().split(";", -1)[0].strip().toLowerCase(Locale.ROOT);
    }

    public int getContentLength() {
        return Math.max(0, servlet.getContentLength());
    }

    public String getUserHostAddress() {
        return servlet.getRemoteAddr();
    }

    public boolean isSecureConnection() {
        return servlet.isSecure();
    }

    public boolean isAuthenticated() {
        return Access.isSignedIn(HttpContext.current().getUser());
    }

    public NameValueCollection getHeaders() {
        if (headers == null) {
            headers = new NameValueCollection();
            for (String name : Collections.list(servlet.getHeaderNames())) {
                Collections.list(servlet.getHeaders(name)).forEach(value -> headers.add(name, value));
            }
        }
        return headers;
    }

    public HttpCookies getCookies() {
        if (cookies == null) {
            cookies = new HttpCookies(false);
            for (String pair : String.join(";", Collections.list(servlet.getHeaders("Cookie"))).split(";")) {
                String[] parts = pair.strip().split("=", 2);
                if (!parts[0].isEmpty()) {
                    cookies.add(new HttpCookie(parts[0], parts.length == 2 ? parts[1] : ""));
                }
            }
        }
        return cookies;
    }

    public NameValueCollection getQueryString() {
        return checked(HttpValues.parse(servlet.getQueryString()));
    }

    public NameValueCollection getForm() {
        NameValueCollection form = HttpValues.parse(mediaType().equals("application/x-www-form-urlencoded") ? text() : "");
        for (Part part : parts()) {
            if (part.getSubmittedFileName() == null) {
                form.add(part.getName(), new String(bytesOf(part), StandardCharsets.UTF_8));
            }
        }
        return checked(form);
    }

    public NamedList<PostedFile> getFiles() {
        NamedList<PostedFile> files = new NamedList<>(PostedFile::field);
        for (Part part : parts()) {
            if (part.getSubmittedFileName() != null) {
                files.add(new PostedFile(part.getName(), part.getSubmittedFileName(), part.getContentType(), new MemoryStream(bytesOf(part))));
            }
        }
        return files;
    }

    public NameValueCollection getServerVariables() {
        NameValueCollection variables = new NameValueCollection();
        for (String name : getHeaders()) {
            variables.add("HTTP_" + name.toUpperCase(Locale.ROOT).replace('-', '_'), getHeaders().get(name));
        }
        variables.add("REMOTE_ADDR", servlet.getRemoteAddr());
        variables.add("REQUEST_METHOD", servlet.getMethod());
        variables.add("QUERY_STRING", Objects.requireNonNullElse(servlet.getQueryString(), ""));
        variables.add("SERVER_NAME", servlet.getServerName());
        variables.add("SERVER_PORT", String.valueOf(servlet.getServerPort()));
        variables.add("HTTPS", servlet.isSecure() ? "on" : "off");
        variables.add("URL", getPath());
        return variables;
    }

    private List<NameValueCollection> sources() {
        NameValueCollection fromCookies = new NameValueCollection();
        getCookies().forEach(cookie -> fromCookies.add(cookie.getName(), cookie.getValue()));
        return List.of(getQueryString(), getForm(), fromCookies, getServerVariables());
    }

    /** From the first of the query, the form, the cookies and the server's variables that has the name. */
    public String get(String name) {
        return sources().stream().map(source -> source.get(name)).filter(Objects::nonNull).findFirst().orElse(null);
    }

    public NameValueCollection getParams() {
        NameValueCollection all = new NameValueCollection();
        sources().forEach(source -> HttpValues.forEach(source, all::add));
        return all;
    }

    public Stream getInputStream() {
        if (input == null) {
            input = new MemoryStream(body());
        }
        return input;
    }

    String text() {
        String charset = Objects.requireNonNullElse(servlet.getCharacterEncoding(), "UTF-8");
        return new String(body(), Charset.forName(charset)).replaceFirst("^\uFEFF", "");
    }

    byte[] body() {
        if (body == null) {
            try {
                body = servlet.getInputStream().readNBytes(settings.maxRequestBytes() + 1);
            } catch (java.io.IOException failure) {
                throw new HttpException(400, "The request's body cannot be read.", failure);
            }
        }
        if (body.length > settings.maxRequestBytes()) {
            throw new HttpException(413, "Maximum request length exceeded.", null);
        }
        return body;
    }

    private Collection<Part> parts() {
        try {
            return mediaType().equals("multipart/form-data") ? servlet.getParts() : List.of();
        } catch (java.io.IOException | ServletException | IllegalStateException failure) {
            throw new HttpException(400, "The request's parts cannot be read.", failure);
        }
    }

    private static byte[] bytesOf(Part part) {
        try (var content = part.getInputStream()) {
            return content.readAllBytes();
        } catch (java.io.IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private NameValueCollection checked(NameValueCollection values) {
        HttpValues.forEach(values, (name, value) -> {
            if (refusesMarkup && MARKUP.matcher(value).find()) {
                throw new HttpException(500, "A potentially dangerous value was detected from the client.", null);
            }
        });
        return values;
    }
}
