package bridge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.util.ReflectionUtils;

/** Writes one value as a .NET serialiser would. */
final class JsonWriter {
    private static final int MAX_DEPTH = 200;

    private final JsonStyle style;
    private final StringBuilder out = new StringBuilder();
    private final Set<Object> open = Collections.newSetFromMap(new IdentityHashMap<>());

    JsonWriter(JsonStyle style) {
        this.style = style;
    }

    String text(Object value) {
        write(value, false);
        return out.toString();
    }

    private void write(Object value, boolean asName) {
        if (value == null || value == DBNull.VALUE || value instanceof Boolean) {
            out.append(value == DBNull.VALUE ? null : value);
        } else if (value instanceof Number number) {
            number(number);
        } else if (value instanceof EnumValue member) {
            JsonProperty own = member.getClass().getAnnotation(JsonProperty.class);
            boolean isNamed = !style.isScript() && (asName || style.enumNames() || own != null && own.asName());
            if (isNamed && own != null && !own.untranslated().isEmpty()) {
                throw new Untranslated(own.untranslated());
            }
            write(isNamed && !member.toString().matches("-?\\d+") ? member.toString() : (Object) member.bits(), false);
        } else if (value instanceof DateTime || value instanceof DateTimeOffset) {
            date(value);
        } else if (value instanceof byte[] bytes && !style.isScript()) {
            quote(Base64.getEncoder().encodeToString(bytes));
        } else if (Scalars.isScalar(value.getClass()) && !(value instanceof TimeSpan && style.isScript())) {
            quote(value instanceof Uri uri ? uri.getOriginalString() : value.toString());
        } else if (open.size() > MAX_DEPTH || !open.add(value)) {
            throw new JsonException("Self referencing loop detected with type '" + value.getClass().getSimpleName() + "'.", null);
        } else {
            container(value);
            open.remove(value);
        }
    }

    private void container(Object value) {
        if (value instanceof Map<?, ?> map) {
            out.append('{');
            map.forEach((key, item) -> entry(style.key(Text.format(key, null, CultureInfo.INVARIANT)), item, false));
            close('}');
        } else if (value instanceof Iterable || value.getClass().isArray() || value instanceof DataTable && !style.isScript()) {
            out.append('[');
            for (Object item : items(value)) {
                entry(null, item, false);
            }
            close(']');
        } else {
            out.append('{');
            members(value);
            close('}');
        }
    }

    private static Iterable<?> items(Object value) {
        if (value instanceof DataTable table) {
            return table.getRows();
        }
        if (value instanceof Iterable<?> items) {
            return items;
        }
        List<Object> items = new ArrayList<>();
        for (int index = 0; index < Array.getLength(value); index++) {
            items.add(value instanceof byte[] bytes ? bytes[index] & 0xFF : Array.get(value, index));
        }
        return items;
    }

    private void members(Object value) {
        if (value instanceof Map.Entry<?, ?> pair) {
            entry(style.key("Key"), pair.getKey(), false);
            entry(style.key("Value"), pair.getValue(), false);
        } else if (value instanceof DataRow row && !style.isScript()) {
            row.getTable().getColumns().forEach(column -> entry(style.key(column.getColumnName()), row.get(column), false));
        } else if (value instanceof DataSet set && !style.isScript()) {
            set.getTables().forEach(table -> entry(style.key(table.getTableName()), table, false));
        } else if (!Members.isModel(value.getClass()) && value.getClass() != Object.class || value instanceof Throwable) {
            throw new Untranslated("writing a " + value.getClass().getSimpleName() + " as JSON");
        }
        for (Members.Member member : Members.of(value.getClass())) {
            String name = style.nameOf(member);
            Method condition = style.isScript() ? null : ReflectionUtils.findMethod(value.getClass(), "shouldSerialize" + member.name());
            if (name != null && (condition == null || (Boolean) Members.call(condition, value))) {
                JsonProperty property = style.isScript() ? null : member.annotated().getAnnotation(JsonProperty.class);
                Object item = member.get(value);
                if (item != null || !style.omitsNulls() && (property == null || !property.omitsNull())) {
                    entry(name, item, property != null && property.asName());
                }
            }
        }
    }

    /** An item of an array has no name. */
    private void entry(String name, Object value, boolean asName) {
        if (style.skipsLoops() && open.contains(value)) {
            return;
        }
        out.append(isAtStart() ? "" : ",");
        indent(open.size());
        if (name != null) {
            quote(name);
            out.append(style.indents() ? ": " : ":");
        }
        write(value, asName);
    }

    private boolean isAtStart() {
        return "[{".indexOf(out.charAt(out.length() - 1)) >= 0;
    }

    private void close(char bracket) {
        if (!isAtStart()) {
            indent(open.size() - 1);
        }
        out.append(bracket);
    }

    private void indent(int depth) {
        out.append(style.indents() ? System.lineSeparator() + "  ".repeat(depth) : "");
    }

    /** Json.NET gives each real number a decimal place. */
    private void number(Number number) {
        String text = number instanceof BigDecimal exact ? exact.toString() : Text.format(number, null, CultureInfo.INVARIANT);
        boolean isReal = number instanceof Decimal || number instanceof Double || number instanceof Float;
        if (!Double.isFinite(number.doubleValue()) && !style.isScript()) {
            quote(text);
        } else {
            out.append(text).append(isReal && !style.isScript() && text.matches("-?\\d+") ? ".0" : "");
        }
    }

    private void date(Object value) {
        if (style.isScript()) {
            DateTime utc = value instanceof DateTime time ? time.toUniversalTime() : ((DateTimeOffset) value).getUtcDateTime();
            out.append("\"\\/Date(").append((utc.ticks() - DateTime.UNIX_EPOCH.ticks()) / TimeSpan.MILLISECOND).append(")\\/\"");
            return;
        }
        Object shown = style.utcDates() && value instanceof DateTime time
                ? time.kind() == DateTimeKind.LOCAL ? time.toUniversalTime() : time.withKind(DateTimeKind.UTC)
                : value;
        quote(Text.format(shown, Objects.requireNonNullElse(style.dateFormat(), "yyyy-MM-ddTHH:mm:ss.FFFFFFFK"), CultureInfo.INVARIANT));
    }

    private void quote(String text) {
        out.append('"');
        for (char letter : text.toCharArray()) {
            int escape = "\"\\\n\r\t\b\f".indexOf(letter);
            if (escape >= 0) {
                out.append('\\').append("\"\\nrtbf".charAt(escape));
            } else if (letter < ' ' || letter == 0x85 || letter == 0x2028 || letter == 0x2029 || style.isScript() && "<>'&".indexOf(letter) >= 0) {
                out.append('\\').append(String.format("u%04x", (int) letter));
            } else {
                out.append(letter);
            }
        }
        out.append('"');
    }
}
