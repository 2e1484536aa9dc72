package bridge.support;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys and values of an ADO.NET connection string. Keys ignore case and spaces. */
final class ConnectionString {
    private static final Pattern PAIR =
            Pattern.compile("([^=;]+)=\\s*(?:'((?:[^']|'')*)'|\"((?:[^\"]|\"\")*)\"|([^;]*))");

    private final Map<String, String> values = new HashMap<>();

    ConnectionString(String text) {
        for (Matcher pair = PAIR.matcher(text); pair.find(); ) {
            String value = pair.group(2) != null ? pair.group(2).replace("''", "'")
                    : pair.group(3) != null ? pair.group(3).replace("\"\"", "\"")
                    : pair.group(4).strip();
            values.put(pair.group(1).replaceAll("\\s", "").toLowerCase(Locale.ROOT), value);
        }
    }

    /** The value of the first of these keys that is there, or the empty text. */
    String first(String... keys) {
        return Arrays.stream(keys).map(values::get).filter(Objects::nonNull).findFirst().orElse("");
    }

    boolean isOn(String... keys) {
        return first(keys).matches("(?i)true|yes|sspi|on|1");
    }

    void copyTo(Properties properties, String name, String... keys) {
        if (!first(keys).isEmpty()) {
            properties.setProperty(name, first(keys));
        }
    }

    /** Such as {@code host:5432/shop}. */
    String address() {
        String port = first("port");
        return first("server", "host", "datasource", "address") + (port.isEmpty() ? "" : ":" + port)
                + "/" + first("database", "initialcatalog", "db");
    }
}
