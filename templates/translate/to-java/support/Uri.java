package bridge.support;

import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An address. Unlike Java's, it takes spaces and other characters that should have been escaped. */
@OriginalName("System.Uri")
public final class Uri {
    private static final Pattern ABSOLUTE = Pattern.compile(
            "([a-zA-Z][a-zA-Z0-9+.-]+):(?://(?:([^/?#@]*)@)?(\\[[^]]*]|[^/?#:\\s]*)(?::(\\d{0,5}))?(?=[/?#]|$)|(?!//))([^?#]*)(\\?[^#]*)?(#.*)?");
    private static final Pattern UNSAFE = Pattern.compile("%(?![0-9a-fA-F]{2})|[^\\w%.~:/?#\\[\\]@!$&'()*+,;=-]+");
    private static final Map<String, Integer> PORTS = Map.of("http", 80, "https", 443, "ftp", 21, "mailto", 25);

    private final String original;
    /** Null for a relative address. */
    private final Matcher parts;

    private Uri(String original) {
        ArgumentNullException.throwIfNull(original, "uriString");
        Matcher matcher = ABSOLUTE.matcher(original.strip());
        this.original = original;
        parts = matcher.matches() && !(matcher.group(1).matches("(?i)https?") && Text.of(matcher.group(3)).isEmpty()) ? matcher : null;
    }

    public static Uri anyKind(String text) {
        return new Uri(text);
    }

    public static Uri absolute(String text) {
        return of(text, UriKind.ABSOLUTE);
    }

    public static Uri of(String text, UriKind kind) {
        Uri uri = new Uri(text);
        if (!uri.is(kind)) {
            throw new UriFormatException("Invalid URI: The format of the URI could not be determined.");
        }
        return uri;
    }

    public static Uri absoluteOrNull(String text) {
        return text != null && new Uri(text).isAbsolute() ? new Uri(text) : null;
    }

    public static boolean tryCreate(String text, UriKind kind, Ref<Uri> result) {
        result.set(text != null && new Uri(text).is(kind) ? new Uri(text) : null);
        return result.get() != null;
    }

    public Uri resolve(String relative) {
        if (relative.isEmpty() || relative.startsWith("?") || relative.startsWith("#")) {
            return new Uri(root() + getAbsolutePath() + (relative.startsWith("?") ? "" : getQuery()) + relative);
        }
        return new Uri(relative).isAbsolute() ? new Uri(relative) : new Uri(URI.create(getAbsoluteUri()).resolve(escaped(relative)).toString());
    }

    private boolean is(UriKind kind) {
        return kind == UriKind.RELATIVE_OR_ABSOLUTE || isAbsolute() == (kind == UriKind.ABSOLUTE);
    }

    private String part(int group) {
        if (parts == null) {
            throw new InvalidOperationException("This operation is not supported for a relative URI.");
        }
        return Text.of(parts.group(group));
    }

    private static String escaped(String text) {
        return UNSAFE.matcher(text).replaceAll(found -> WebText.escapeData(found.group()));
    }

    public boolean isAbsolute() {
        return parts != null;
    }

    public String getOriginalString() {
        return original;
    }

    public String getScheme() {
        return part(1).toLowerCase(Locale.ROOT);
    }

    public String getHost() {
        return part(3).toLowerCase(Locale.ROOT);
    }

    public int getPort() {
        return part(4).isEmpty() ? PORTS.getOrDefault(getScheme(), -1) : Integer.parseInt(part(4));
    }

    public boolean isDefaultPort() {
        return getPort() == PORTS.getOrDefault(getScheme(), -1);
    }

    public String getAuthority() {
        return getHost() + (isDefaultPort() ? "" : ":" + getPort());
    }

    /** The scheme and the authority. */
    public String root() {
        return getScheme() + (parts.group(3) == null ? ":" : "://") + (part(2).isEmpty() ? "" : part(2) + "@") + getAuthority();
    }

    public String getAbsolutePath() {
        if (part(5).isEmpty() || parts.group(3) == null) {
            return part(5).isEmpty() ? "/" : escaped(part(5));
        }
        Deque<String> kept = new ArrayDeque<>();
        String path = part(5).replace('\\', '/').replaceFirst("/\\.\\.?$", "$0/");
        for (String segment : path.substring(1).split("/", -1)) {
            if (segment.equals("..")) {
                kept.pollLast();
            } else if (!segment.equals(".")) {
                kept.add(segment);
            }
        }
        return escaped("/" + String.join("/", kept));
    }

    public String[] getSegments() {
        return getAbsolutePath().split("(?<=/)");
    }

    public String getQuery() {
        return escaped(part(6));
    }

    public String getFragment() {
        return escaped(part(7));
    }

    public String getAbsoluteUri() {
        return root() + getAbsolutePath() + getQuery() + getFragment();
    }

    public String toHeader() {
        return isAbsolute() ? getAbsoluteUri() : escaped(original);
    }

    private String compared() {
        return isAbsolute() ? root() + getAbsolutePath() + getQuery() : original;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Uri uri && compared().equals(uri.compared());
    }

    @Override
    public int hashCode() {
        return compared().hashCode();
    }

    /** Escapes stay only for the characters that have a meaning in an address. */
    @Override
    public String toString() {
        return isAbsolute() ? WebText.unescape(getAbsoluteUri().replaceAll("(?i)%(2[3456BCF]|3[ABDF]|40|5[BD])", "%25$1"), false) : original;
    }
}
