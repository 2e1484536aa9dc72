package bridge.support;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;

/**
 * Rewrites a .NET pattern for java.util.regex. Every group becomes a numbered one, since .NET numbers named groups
 * last, allows a name twice, and allows names that Java does not.
 */
final class RegexDialect {
    private static final String WORD = "\\p{L}\\p{Mn}\\p{Mc}\\p{Nd}\\p{Pc}";
    private static final Pattern NAMED = Pattern.compile("\\(\\?[<'](\\w+)[>']");
    private static final Pattern OPTIONS = Pattern.compile("\\(\\?([imnsx]*)(?:-([imnsx]*))?([:)])");
    private static final Pattern REFERENCE = Pattern.compile("\\\\(?:k[<'](\\w+)[>']|([1-9]\\d*))");
    private static final Pattern COUNT = Pattern.compile("\\{\\d+(,\\d*)?}");
    private static final Pattern OCTAL = Pattern.compile("\\\\([0-7]{1,3})");
    private static final Pattern ESCAPE = Pattern.compile("\\\\([pP]\\{[-\\w]+}|x\\p{XDigit}{2}|u\\p{XDigit}{4}|c.|.)", Pattern.DOTALL);

    /** The name of each of Java's groups from 1, or null. */
    private final List<String> captured = new ArrayList<>();
    /** Java's groups for each of .NET's, in .NET's order. */
    private final Map<String, List<Integer>> groups = new LinkedHashMap<>();
    private final Deque<String> outerOptions = new ArrayDeque<>();
    private final String pattern;
    private String options;
    private Matcher found;
    private int at;
    private boolean hasSurrogateInSet;

    RegexDialect(String pattern) {
        this.pattern = pattern;
    }

    Map<String, List<Integer>> groups() {
        return groups;
    }

    /** A low surrogate as a high one, and any other unit as it is. */
    static char unpaired(char unit) {
        return Character.isLowSurrogate(unit) ? (char) (unit - Character.MIN_LOW_SURROGATE + Character.MIN_HIGH_SURROGATE) : unit;
    }

    /** Whether {@link #unpaired} could change what it matches. */
    boolean namesSurrogates() {
        String rest = pattern.replaceAll("(?i)\\\\uD800-\\\\uDFFF", "");
        return hasSurrogateInSet || Pattern.compile("(?i)\\\\uD[89A-F]|Surrogates}").matcher(rest).find();
    }

    Pattern compile(RegexOptions flags) {
        // A reference needs the groups' numbers, which are known only after one reading.
        rewrite(flags);
        numberGroups();
        try {
            return Pattern.compile(rewrite(flags), Pattern.UNIX_LINES | Pattern.UNICODE_CHARACTER_CLASS);
        } catch (PatternSyntaxException e) {
            if (e.getDescription().startsWith("Look-behind")) {
                throw new Untranslated("Java cannot look behind as the pattern " + pattern + " does");
            }
            throw invalid(e.getDescription());
        }
    }

    private ArgumentException invalid(String reason) {
        return new RegexParseException("Invalid pattern '" + pattern + "'. " + reason + ".");
    }

    private void numberGroups() {
        groups.put("0", List.of(0));
        for (boolean named : new boolean[] {false, true}) {
            for (int i = 0; i < captured.size(); i++) {
                if (named == (captured.get(i) != null)) {
                    groups.computeIfAbsent(named ? captured.get(i) : "" + groups.size(), name -> new ArrayList<>()).add(i + 1);
                }
            }
        }
    }

    private String rewrite(RegexOptions flags) {
        options = (flags.hasFlag(RegexOptions.IGNORE_CASE) ? "i" : "") + (flags.hasFlag(RegexOptions.MULTILINE) ? "m" : "")
                + (flags.hasFlag(RegexOptions.EXPLICIT_CAPTURE) ? "n" : "") + (flags.hasFlag(RegexOptions.SINGLELINE) ? "s" : "")
                + (flags.hasFlag(RegexOptions.IGNORE_PATTERN_WHITESPACE) ? "x" : "");
        captured.clear();
        StringBuilder java = new StringBuilder(options.contains("i") ? "(?i)" : "");
        for (at = 0; at < pattern.length(); ) {
            java.append(next());
        }
        return java.toString();
    }

    private String next() {
        char c = pattern.charAt(at);
        if (c == '\\') {
            return take(REFERENCE) ? reference() : escape(false);
        }
        if (c == '(') {
            return open();
        }
        if (take(COUNT)) {
            return found.group();
        }
        at++;
        if (options.contains("x") && (c == '#' || Character.isWhitespace(c))) {
            return c == '#' ? skipPast('\n') : "";
        }
        if (c == ')' && !outerOptions.isEmpty()) {
            options = outerOptions.pop();
        }
        return switch (c) {
            case '[' -> set();
            case '{' -> "\\{";
            case '.' -> options.contains("s") ? "(?s:.)" : ".";
            case '^' -> options.contains("m") ? "(?<![^\\n])" : "^";
            case '$' -> options.contains("m") ? "(?![^\\n])" : "$";
            default -> String.valueOf(unpaired(c));
        };
    }

    private String skipPast(char end) {
        at = pattern.indexOf(end, at) < 0 ? pattern.length() : pattern.indexOf(end, at) + 1;
        return "";
    }

    private String open() {
        if (pattern.startsWith("(?#", at)) {
            return skipPast(')');
        }
        outerOptions.push(options);
        if (take(OPTIONS)) {
            options = (options + found.group(1)).replaceAll("[ " + Objects.requireNonNullElse(found.group(2), "") + "]", "");
            if (found.group(3).equals(")")) {
                outerOptions.pop();
            }
            return (options.contains("i") ? "(?i" : "(?-i") + found.group(3);
        }
        if (take(NAMED)) {
            captured.add(found.group(1));
            return "(";
        }
        if (take(Pattern.compile("\\(\\?(<?[=!]|>)"))) {
            return found.group();
        }
        if (pattern.startsWith("(?", at++)) {
            throw new Untranslated("Java has no conditional or balancing group, as in the pattern " + pattern);
        }
        if (options.contains("n")) {
            return "(?:";
        }
        captured.add(null);
        return "(";
    }

    private String reference() {
        if (groups.isEmpty()) {
            return "";
        }
        String name = found.group(1) != null ? found.group(1) : found.group(2);
        List<String> names = new ArrayList<>(groups.keySet());
        int number = name.matches("\\d{1,9}") ? Integer.parseInt(name) : names.indexOf(name);
        if (number < 0 || number >= names.size()) {
            throw invalid("Reference to undefined group " + name);
        }
        return groups.get(names.get(number)).stream().map(group -> "\\" + group).collect(Collectors.joining("|", "(?:", ")"));
    }

    private String escape(boolean inSet) {
        if (take(OCTAL)) {
            return literal(Integer.parseInt(found.group(1), 8) & 0xFF);
        }
        if (!take(ESCAPE)) {
            throw invalid("Illegal \\ at end of pattern");
        }
        char c = found.group(1).charAt(0);
        return switch (c) {
            case 'w' -> "[" + WORD + "]";
            case 'W' -> "[^" + WORD + "]";
            case 'v' -> literal(11);
            case 'b' -> inSet ? literal('\b') : "\\b";
            case 'p', 'P' -> found.group().replace("{Is", "{In");
            case 'c' -> literal(Character.toUpperCase(found.group().charAt(2)) ^ 64);
            default -> {
                if (Character.isLetterOrDigit(c) && "dDsSBAzZGtnrfeaxu".indexOf(c) < 0) {
                    throw invalid("Unrecognized escape sequence \\" + c);
                }
                yield found.group();
            }
        };
    }

    private static String literal(int c) {
        return "\\x{" + Integer.toHexString(c) + "}";
    }

    private String set() {
        StringBuilder members = new StringBuilder(take(Pattern.compile("\\^")) ? "[^" : "[");
        for (int start = at; at < pattern.length(); ) {
            char c = pattern.charAt(at);
            if (c == ']' && at > start) {
                at++;
                return members + "]";
            }
            if (pattern.startsWith("-[", at) && at > start) {
                at += 2;
                String removed = set();
                at++;
                return "[" + members + "]&&[^" + removed + "]]";
            }
            String member = member();
            boolean single = !member.matches("\\[.+|\\\\[dDsSpP].*");
            if (single && take(Pattern.compile("-(?=[^\\[\\]])"))) {
                member += "-" + member();
            }
            members.append(member);
        }
        throw invalid("Unterminated [] set");
    }

    private String member() {
        char c = pattern.charAt(at);
        if (c == '\\') {
            return escape(true);
        }
        at++;
        hasSurrogateInSet |= Character.isSurrogate(c);
        return "[]&^-".indexOf(c) >= 0 ? "\\" + c : String.valueOf(c);
    }

    private boolean take(Pattern expected) {
        found = expected.matcher(pattern).region(at, pattern.length());
        boolean present = found.lookingAt();
        at = present ? found.end() : at;
        return present;
    }
}
