package bridge.support;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with holes of the form {@code {index,width:format}}. */
final class CompositeFormat {
    private static final Pattern HOLE = Pattern.compile("\\{(\\d{1,7}) *(?:, *(-?\\d{1,7}) *)?(?::([^{}]*))?}");

    private CompositeFormat() {}

    static String fillHoles(CultureInfo culture, String format, Object[] arguments) {
        ArgumentNullException.throwIfNull(format, "format");
        Object[] values = arguments == null ? new Object[1] : arguments;
        Matcher hole = HOLE.matcher(format);
        StringBuilder result = new StringBuilder();
        for (int at = 0; at < format.length(); at++) {
            char c = format.charAt(at);
            if (c != '{' && c != '}') {
                result.append(c);
            } else if (at + 1 < format.length() && format.charAt(at + 1) == c) {
                result.append(c);
                at++;
            } else if (hole.region(at, format.length()).lookingAt()) {
                result.append(fill(hole, values, culture));
                at = hole.end() - 1;
            } else {
                throw malformed(format, at);
            }
        }
        return result.toString();
    }

    private static String fill(Matcher hole, Object[] values, CultureInfo culture) {
        int index = Integer.parseInt(hole.group(1));
        if (index >= values.length) {
            throw new FormatException(
                    "Index (zero based) must be greater than or equal to zero and less than the size of the argument list.");
        }
        String text = Text.format(values[index], hole.group(3), culture);
        return hole.group(2) == null ? text : Text.align(text, Integer.parseInt(hole.group(2)));
    }

    private static FormatException malformed(String format, int at) {
        Matcher start = Pattern.compile("\\{(?:\\d+ *(?:, *-?\\d* *)?(?::[^{}]*)?)?").matcher(format).region(at, format.length());
        int end = start.lookingAt() ? start.end() : at + 1;
        String reason = format.charAt(at) == '}' && end < format.length()
                ? "Unexpected closing brace without a corresponding opening brace."
                : end == at + 1 && end < format.length() ? "Expected an ASCII digit." : "Format item ends prematurely.";
        return new FormatException("Input string was not in a correct format. Failure to parse near offset " + end + ". " + reason);
    }
}
