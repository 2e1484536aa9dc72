package bridge.support;

import java.util.ArrayList;
import java.util.Map;
import java.util.TreeMap;

/** Nests the values of a form or query by their names, such as {@code lines[0].price}, so that they bind as JSON does. */
final class FormTree {
    /** The values of one name. */
    static final class Repeated extends ArrayList<String> {}

    private static final int MAX_DEPTH = 32;

    private FormTree() {}

    @SuppressWarnings("unchecked")
    static Map<String, Object> of(NameValueCollection values) {
        Map<String, Object> root = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        HttpValues.forEach(values, (name, value) -> {
            String[] steps = Text.of(name).replace("[]", "").replace("]", "").replaceFirst("^\\[", "").split("[.\\[]", MAX_DEPTH);
            Object node = name == null ? null : root;
            for (int index = 0; index < steps.length && node instanceof Map; index++) {
                boolean isLast = index == steps.length - 1;
                node = ((Map<String, Object>) node).computeIfAbsent(steps[index], key -> isLast ? new Repeated() : new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
            }
            if (node instanceof Repeated repeated) {
                repeated.add(value);
            }
        });
        return root;
    }
}
