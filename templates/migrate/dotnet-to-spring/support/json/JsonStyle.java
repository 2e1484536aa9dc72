package bridge.support;

import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.springframework.core.ResolvableType;

/** The settings of Json.NET, or with {@code isScript} the ways of JavaScriptSerializer, which MVC uses. */
public record JsonStyle(
        boolean isScript,
        boolean camelCase,
        boolean omitsNulls,
        boolean enumNames,
        boolean skipsLoops,
        boolean utcDates,
        String dateFormat,
        boolean indents) {
    public static final JsonStyle PLAIN = new JsonStyle(false, false, false, false, false, false, null, false);
    public static final JsonStyle INDENTED = new JsonStyle(false, false, false, false, false, false, null, true);
    public static final JsonStyle SCRIPT = new JsonStyle(true, false, false, false, false, false, null, false);

    /** Mono's Web API leaves nulls out unless it is told otherwise. */
    static JsonStyle configured(Map<String, String> settings, boolean isMono) {
        Predicate<String> isOn = name -> Boolean.parseBoolean(settings.get(name));
        return new JsonStyle(false, isOn.test("camel-case"), settings.containsKey("omit-nulls") ? isOn.test("omit-nulls") : isMono,
                isOn.test("enum-names"), isOn.test("skip-loops"), isOn.test("utc-dates"), settings.get("date-format"), isOn.test("indent"));
    }

    /** For the optional arguments of JsonConvert. */
    public static JsonStyle of(Object... options) {
        if (options.length > 1 || options.length == 1 && !(options[0] instanceof JsonStyle)) {
            throw new Untranslated("settings or converters for JsonConvert");
        }
        return options.length == 0 ? PLAIN : (JsonStyle) options[0];
    }

    /** Null for a member that is left out. */
    String nameOf(Members.Member member) {
        JsonProperty property = member.annotated().getAnnotation(JsonProperty.class);
        if (isScript) {
            return member.annotated().isAnnotationPresent(ScriptIgnore.class) ? null : member.name();
        }
        if (property != null && !property.ignored() && !property.untranslated().isEmpty()) {
            throw new Untranslated(property.untranslated());
        }
        return property != null && property.ignored() ? null : key(property == null || property.name().isEmpty() ? member.name() : property.name());
    }

    /** In camel case, {@code URLValue} is {@code urlValue}. */
    String key(String name) {
        int capitals = 0;
        while (camelCase && capitals < name.length() && Character.isUpperCase(name.charAt(capitals))) {
            capitals++;
        }
        int lowered = capitals > 1 && capitals < name.length() ? capitals - 1 : capitals;
        return name.substring(0, lowered).toLowerCase(Locale.ROOT) + name.substring(lowered);
    }

    public String write(Object value) {
        return new JsonWriter(this).text(value);
    }

    /** Unlike the binding of a request, it fails at the first value that does not fit. */
    public <T> T read(String text, TypeToken<T> type) {
        ModelState problems = new ModelState();
        Object value = new Binder(problems, this).read(JsonText.parse(text), resolved(type), "");
        if (!problems.isValid()) {
            throw new JsonException("Error converting the value at '" + problems.keySet().iterator().next() + "'.", null);
        }
        return Values.cast(value);
    }

    private static ResolvableType resolved(TypeToken<?> type) {
        return type.arguments().isEmpty() || type.underlying() != null ? ResolvableType.forClass(type.javaClass())
                : ResolvableType.forClassWithGenerics(type.javaClass(), type.arguments().stream().map(JsonStyle::resolved).toArray(ResolvableType[]::new));
    }
}
