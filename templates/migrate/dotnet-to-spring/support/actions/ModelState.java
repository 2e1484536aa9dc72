package bridge.support;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What went wrong as a request's values were bound and validated, by the path of each value. */
@OriginalName("System.Web.Http.ModelBinding.ModelStateDictionary")
public final class ModelState extends Dictionary<String, ModelState.Entry> {
    public record Entry(List<Problem> errors) {}

    public record Problem(String errorMessage, RuntimeException exception) {}

    /** A rule that could not be checked. It matters only if someone asks. */
    String untranslatedRule;

    ModelState() {
        super(StringComparer.ORDINAL_IGNORE_CASE);
    }

    public void addError(String key, String message) {
        computeIfAbsent(key, same -> new Entry(new StrictList<>())).errors().add(new Problem(message, null));
    }

    public void addError(String key, RuntimeException failure) {
        computeIfAbsent(key, same -> new Entry(new StrictList<>())).errors().add(new Problem("", failure));
    }

    public boolean isValid() {
        if (untranslatedRule != null) {
            throw new Untranslated(untranslatedRule);
        }
        return values().stream().allMatch(entry -> entry.errors().isEmpty());
    }

    /** As Web API reports them. */
    Map<String, Object> messages() {
        Map<String, Object> messages = new LinkedHashMap<>();
        forEach((key, entry) -> messages.put(key, entry.errors().stream()
                .map(problem -> problem.exception() == null ? problem.errorMessage() : "An error has occurred.")
                .toList()));
        return messages;
    }
}
