package bridge.support;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Applies each {@link Check} of a bound model, and of the models in it. */
final class Validator {
    private static final int MAX_DEPTH = 32;

    private final ModelState state;
    private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private Validator(ModelState state) {
        this.state = state;
    }

    static void check(Object model, String path, ModelState state) {
        new Validator(state).visit(model, path, 0);
    }

    private void visit(Object model, String path, int depth) {
        if (model == null || Scalars.isScalar(model.getClass()) || depth > MAX_DEPTH || !seen.add(model)) {
            return;
        }
        if (model instanceof Object[] || model instanceof Collection) {
            Object[] items = model instanceof Collection<?> all ? all.toArray() : (Object[]) model;
            for (int index = 0; index < items.length; index++) {
                visit(items[index], path + "[" + index + "]", depth + 1);
            }
            return;
        }
        for (Class<?> type = model.getClass(); type != null; type = type.getSuperclass()) {
            Arrays.stream(type.getAnnotationsByType(Check.class)).forEach(check -> state.untranslatedRule = "the validation " + check.value());
        }
        for (Members.Member member : Members.of(model.getClass())) {
            Check[] checks = member.annotated().getAnnotationsByType(Check.class);
            String key = Binder.join(path, member.name());
            if (checks.length == 0 && !member.isWritable()) {
                continue;
            }
            Object value = member.get(model);
            visit(value, key, depth + 1);
            for (Check check : state.containsKey(key) ? new Check[0] : checks) {
                String usual = failure(check, value, model);
                if (usual != null) {
                    List<Object> words = new ArrayList<>(List.of(check.limits()));
                    words.add(0, check.display().isEmpty() ? member.name() : check.display());
                    state.addError(key, CompositeFormat.fillHoles(null, check.message().isEmpty() ? usual : check.message(), words.toArray()));
                    if (check.value().equals("Required")) {
                        break;
                    }
                }
            }
        }
    }

    /** The usual message, or null if the value passes. */
    private String failure(Check check, Object value, Object model) {
        String[] limits = check.limits();
        String text = Text.of(value);
        int length = value instanceof Collection<?> items ? items.size() : value != null && value.getClass().isArray() ? Array.getLength(value) : text.length();
        return switch (check.value()) {
            case "Required" -> value == null || limits.length == 0 && text.isBlank() ? "The {0} field is required." : null;
            case "StringLength" -> value == null || length <= Integer.parseInt(limits[0]) && length >= Integer.parseInt(limits[1]) ? null
                    : limits[1].equals("0") ? "The field {0} must be a string with a maximum length of {1}."
                    : "The field {0} must be a string with a minimum length of {2} and a maximum length of {1}.";
            case "MaxLength" -> value == null || limits.length == 0 || length <= Integer.parseInt(limits[0]) ? null
                    : "The field {0} must be a string or array type with a maximum length of '{1}'.";
            case "MinLength" -> value == null || length >= Integer.parseInt(limits[0]) ? null
                    : "The field {0} must be a string or array type with a minimum length of '{1}'.";
            case "Range" -> text.isEmpty() || isWithin(value, limits) ? null : "The field {0} must be between {1} and {2}.";
            case "RegularExpression" -> text.isEmpty() || Regex.of(limits[0], RegexOptions.NONE).match(text).getValue().equals(text) ? null
                    : "The field {0} must match the regular expression '{1}'.";
            case "EmailAddress" -> value == null || text.matches("[^@\\s]+@[^@\\s]+\\.[^@\\s]+") ? null : "The {0} field is not a valid e-mail address.";
            case "Compare" -> Members.of(model.getClass()).stream().anyMatch(other -> other.name().equals(limits[0]) && Objects.equals(other.get(model), value))
                    ? null : "'{0}' and '{1}' do not match.";
            default -> {
                state.untranslatedRule = "the validation " + check.value();
                yield null;
            }
        };
    }

    /** Whole limits round the value first. */
    private static boolean isWithin(Object value, String[] limits) {
        try {
            double number = (limits[0] + limits[1]).contains(".") ? Convert.toDouble(value) : Convert.toLong(value);
            return Double.parseDouble(limits[0]) <= number && number <= Double.parseDouble(limits[1]);
        } catch (FormatException | ClassCastException | OverflowException notANumber) {
            return false;
        }
    }
}
