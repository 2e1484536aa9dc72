package bridge.support;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** The values of a query or a form. Its text is a query again. */
public final class HttpValues extends NameValueCollection {
    /** A value with no equals sign has the name null. */
    public static NameValueCollection parse(String text) {
        NameValueCollection values = new HttpValues();
        for (String pair : text == null || text.isEmpty() ? new String[0] : text.replaceFirst("^\\?", "").split("&")) {
            int sign = pair.indexOf('=');
            values.add(sign < 0 ? null : WebText.decodeWebForm(pair.substring(0, sign)), WebText.decodeWebForm(pair.substring(sign + 1)));
        }
        return values;
    }

    static void forEach(NameValueCollection values, BiConsumer<String, String> action) {
        for (String name : values) {
            for (String value : Objects.requireNonNullElse(values.getValues(name), new String[0])) {
                action.accept(name, value);
            }
        }
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner("&");
        forEach(this, (name, value) -> text.add((name == null ? "" : WebText.encodeForm(name, false) + "=") + WebText.encodeForm(value, false)));
        return text.toString();
    }
}
