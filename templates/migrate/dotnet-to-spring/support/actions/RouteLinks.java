package bridge.support;

import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** URLs from the named routes of application.properties. */
public final class RouteLinks {
    private static final Pattern SEGMENT = Pattern.compile("\\{\\*?(\\w+)}");

    private RouteLinks() {}

    public static String absolute(String route, Object values) {
        return HttpContext.current().getRequest().getUrl().root() + path(route, values);
    }

    /** The current request's values fill the template up to the first that is given. What it has no place for is the query. */
    public static String path(String route, Object values) {
        HttpContext context = HttpContext.current();
        String template = context.settings.routes().entrySet().stream().filter(named -> named.getKey().equalsIgnoreCase(route))
                .findFirst().orElseThrow(() -> new Untranslated("a link to the route " + route)).getValue();
        Map<String, Object> given = new Dictionary<>(StringComparer.ORDINAL_IGNORE_CASE);
        if (values != null) {
            Members.of(values.getClass()).forEach(member -> given.put(member.name(), member.get(values)));
        }
        Map<String, Object> current = context.getRouteValues();
        StringBuilder path = new StringBuilder();
        Matcher segment = SEGMENT.matcher(template);
        while (segment.find()) {
            current = given.containsKey(segment.group(1)) ? Map.of() : current;
            Object value = given.containsKey(segment.group(1)) ? given.remove(segment.group(1)) : current.get(segment.group(1));
            segment.appendReplacement(path, escaped(value).replace("%2F", "/"));
        }
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        given.forEach((name, value) -> {
            if (value != null && !name.matches("(?i)controller|action")) {
                query.add(name + "=" + escaped(value));
            }
        });
        return ServerPaths.toAbsolute("~" + segment.appendTail(path).toString().replaceFirst("/+$", "")) + query;
    }

    private static String escaped(Object value) {
        return WebText.escapeData(Text.format(value, null, CultureInfo.INVARIANT));
    }
}
