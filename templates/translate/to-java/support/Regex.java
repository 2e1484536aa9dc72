package bridge.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A regular expression in .NET's dialect, run by java.util.regex. */
@OriginalName("System.Text.RegularExpressions.Regex")
public final class Regex {
    private static final int CACHE_SIZE = 100;
    private static final Map<List<Object>, Regex> CACHE = new java.util.concurrent.ConcurrentHashMap<>();

    private final String source;
    private final Pattern pattern;
    private final boolean namesSurrogates;
    private final Map<String, List<Integer>> groups;

    private Regex(String source, RegexOptions options) {
        RegexDialect dialect = new RegexDialect(source);
        this.source = source;
        this.pattern = dialect.compile(options);
        this.groups = dialect.groups();
        this.namesSurrogates = dialect.namesSurrogates();
    }

    public static Regex of(String pattern) {
        return of(pattern, RegexOptions.NONE);
    }

    public static Regex of(String pattern, RegexOptions options) {
        ArgumentNullException.throwIfNull(pattern, "pattern");
        if (CACHE.size() > CACHE_SIZE) {
            CACHE.clear();
        }
        return CACHE.computeIfAbsent(List.of(pattern, options), key -> new Regex(pattern, options));
    }

    public static String escape(String text) {
        return text.replaceAll("[\\\\*+?|{\\[()^$.# ]", "\\\\$0")
                .replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t").replace("\f", "\\f");
    }

    public String[] getGroupNames() {
        return groups.keySet().toArray(new String[0]);
    }

    public boolean isMatch(String input) {
        return match(input).isSuccess();
    }

    public Match match(String input) {
        return match(input, 0);
    }

    public Match match(String input, int start) {
        ArgumentNullException.throwIfNull(input, "input");
        Matcher matcher = pattern.matcher(unitsOf(input));
        if (start > input.length() || !matcher.find(start)) {
            return Match.FAILED;
        }
        List<Group> captures = new ArrayList<>();
        groups.forEach((name, numbers) -> {
            int last = Collections.max(numbers, Comparator.comparing(matcher::end));
            int begin = matcher.start(last);
            captures.add(new Group(name, begin, begin < 0 ? null : input.substring(begin, matcher.end(last))));
        });
        return new Match(this, input, captures);
    }

    /** .NET reads the halves of a surrogate pair apart. Java does so once no two of them form a pair. */
    private CharSequence unitsOf(String input) {
        if (namesSurrogates && input.chars().anyMatch(unit -> Character.isSurrogate((char) unit))) {
            throw new Untranslated("the pattern " + source + " tells the halves of a surrogate pair apart");
        }
        return new Units(input);
    }

    private record Units(String text) implements CharSequence {
        @Override
        public int length() {
            return text.length();
        }

        @Override
        public char charAt(int index) {
            return RegexDialect.unpaired(text.charAt(index));
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return new Units(text.substring(start, end));
        }

        @Override
        public String toString() {
            return text;
        }
    }

    public List<Match> matches(String input) {
        return firstMatches(input, -1);
    }

    /** A negative limit is none. */
    private List<Match> firstMatches(String input, int limit) {
        List<Match> all = new StrictList<>();
        for (Match match = match(input); match.isSuccess() && all.size() != limit; match = match.nextMatch()) {
            all.add(match);
        }
        return all;
    }

    public String replace(String input, String replacement) {
        return replace(input, replacement, -1);
    }

    public String replace(String input, String replacement, int limit) {
        ArgumentNullException.throwIfNull(replacement, "replacement");
        return replaceEach(input, match -> match.result(replacement), limit);
    }

    public String replaceEach(String input, Function<Match, String> replacement) {
        return replaceEach(input, replacement, -1);
    }

    public String replaceEach(String input, Function<Match, String> replacement, int limit) {
        StringBuilder result = new StringBuilder();
        int from = 0;
        for (Match match : firstMatches(input, limit)) {
            result.append(input, from, match.getIndex()).append(Objects.requireNonNullElse(replacement.apply(match), ""));
            from = match.end();
        }
        return result.append(input, from, input.length()).toString();
    }

    public String[] split(String input) {
        return split(input, 0);
    }

    /** What the pattern's groups capture is kept between the parts. */
    public String[] split(String input, int limit) {
        List<String> parts = new ArrayList<>();
        int from = 0;
        for (Match match : firstMatches(input, limit - 1)) {
            parts.add(input.substring(from, match.getIndex()));
            match.getGroups().stream().skip(1).filter(Group::isSuccess).forEach(group -> parts.add(group.getValue()));
            from = match.end();
        }
        parts.add(input.substring(from));
        return parts.toArray(new String[0]);
    }

    @Override
    public String toString() {
        return source;
    }
}
