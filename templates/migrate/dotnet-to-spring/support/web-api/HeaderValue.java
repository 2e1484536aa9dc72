package bridge.support;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A media type or disposition, with its parameters. */
public final class HeaderValue {
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private String main;

    public HeaderValue(String main) {
        this.main = main;
    }

    public static HeaderValue parse(String text) {
        String[] parts = text.split(";", -1);
        HeaderValue value = new HeaderValue(parts[0].strip());
        Arrays.stream(parts).skip(1).map(part -> part.strip().split("=", 2)).filter(pair -> pair.length == 2)
                .forEach(pair -> value.parameters.put(pair[0].toLowerCase(Locale.ROOT), pair[1]));
        return value;
    }

    public String getMain() {
        return main;
    }

    public void setMain(String main) {
        this.main = main;
    }

    public String get(String name) {
        return parameters.get(name);
    }

    public void set(String name, String value) {
        parameters.put(name, value.matches("[\\w.!#$%&'*+^`|~-]+|\".*\"") ? value : '"' + value + '"');
    }

    @Override
    public String toString() {
        return main + parameters.entrySet().stream().map(parameter -> "; " + parameter).collect(Collectors.joining());
    }
}
