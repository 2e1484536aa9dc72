package bridge.support;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The headers of a message or its content. Names ignore case. */
@OriginalName("System.Net.Http.Headers.HttpHeaders")
public final class HttpHeaders {
    private final Map<String, List<Object>> values = new Dictionary<>(StringComparer.ORDINAL_IGNORE_CASE);

    public void add(String name, Object value) {
        values.computeIfAbsent(name, same -> new ArrayList<>()).add(value);
    }

    public void set(String name, Object value) {
        remove(name);
        if (value != null) {
            add(name, value);
        }
    }

    public boolean remove(String name) {
        return values.remove(name) != null;
    }

    public boolean contains(String name) {
        return values.containsKey(name);
    }

    public List<String> getValues(String name) {
        if (!contains(name)) {
            throw new InvalidOperationException("The given header was not found.");
        }
        return values.get(name).stream().map(value -> value instanceof Uri uri ? uri.toHeader() : Text.of(value)).toList();
    }

    public boolean tryGetValues(String name, Ref<Iterable<String>> found) {
        found.set(contains(name) ? getValues(name) : null);
        return contains(name);
    }

    /** Null if there is none. Changes to it change the header. */
    public HeaderValue value(String name) {
        if (contains(name) && !(values.get(name).get(0) instanceof HeaderValue)) {
            set(name, HeaderValue.parse(getValues(name).get(0)));
        }
        return contains(name) ? (HeaderValue) values.get(name).get(0) : null;
    }

    public Credentials getAuthorization() {
        String[] parts = contains("Authorization") ? getValues("Authorization").get(0).strip().split(" +", 2) : null;
        return parts == null ? null : new Credentials(parts[0], parts.length == 2 ? parts[1] : null);
    }

    void copyTo(HttpResponse response) {
        values.keySet().forEach(name -> getValues(name).forEach(value -> response.addHeader(name, value)));
    }
}
