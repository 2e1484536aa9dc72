package bridge.support;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** .NET's formats of a {@link TimeSpan}. */
final class TimeSpanText {
    private static final Pattern SYNTAX =
            Pattern.compile("(-)?(?:(\\d+)|(?:(\\d+)[.:](?=\\d+:\\d+:|(?<=\\.)))?(\\d+):(\\d+)(?::(\\d+)(?:\\.(\\d+))?)?)");

    private TimeSpanText() {}

    static String writeSpan(TimeSpan span, String format, CultureInfo culture) {
        String point = span.ticks() % TimeSpan.SECOND == 0 ? "" : "'" + culture.decimalSeparator() + "'";
        boolean days = span.getDays() != 0;
        String sign = span.ticks() < 0 ? "-" : "";
        return switch (format == null ? "" : format) {
            case "", "c", "t", "T" ->
                    sign + custom(span, (days ? "d'.'" : "") + "hh':'mm':'ss" + (point.isEmpty() ? "" : "'.'fffffff"));
            case "g" -> sign + custom(span, (days ? "d':'" : "") + "h':'mm':'ss" + point + "FFFFFFF");
            case "G" -> sign + custom(span, "d':'hh':'mm':'ss'" + culture.decimalSeparator() + "'fffffff");
            default -> custom(span, format.length() == 1 ? "?" : format);
        };
    }

    private static String custom(TimeSpan span, String format) {
        StringBuilder text = new StringBuilder();
        for (DatePattern.Part part : DatePattern.split(format)) {
            if (part.letter() == DatePattern.QUOTED) {
                text.append(part.text());
            } else if (part.letter() == 'f' || part.letter() == 'F') {
                text.append(part.fractionOf(Math.abs(span.ticks() % TimeSpan.SECOND)));
            } else if (part.letter() == 'd' || "hms".indexOf(part.letter()) >= 0 && part.width() <= 2) {
                int[] values = {span.getDays(), span.getHours(), span.getMinutes(), span.getSeconds()};
                text.append(NumberFormats.zeroPadded("" + Math.abs(values["dhms".indexOf(part.letter())]), part.width()));
            } else {
                throw DatePattern.invalid();
            }
        }
        return text.toString();
    }

    static TimeSpan readSpan(String text) {
        ArgumentNullException.throwIfNull(text, "input");
        Matcher match = SYNTAX.matcher(Strings.trim(text));
        if (!match.matches()) {
            throw new FormatException("String '" + text + "' was not recognized as a valid TimeSpan.");
        }
        long[] parts = {number(match, 2) + number(match, 3), number(match, 4), number(match, 5), number(match, 6)};
        // "24:00:00" has too many hours, so .NET reads it as days, hours and minutes.
        if (parts[1] > 23 && match.group(3) == null && match.group(6) != null && match.group(7) == null) {
            parts = new long[] {parts[1], parts[2], parts[3], 0};
        }
        String fraction = Objects.requireNonNullElse(match.group(7), "");
        if (parts[0] > Long.MAX_VALUE / TimeSpan.DAY || parts[1] > 23 || parts[2] > 59 || parts[3] > 59 || fraction.length() > 7) {
            throw overflow(text);
        }
        TimeSpan span = TimeSpan.of((int) parts[0], (int) parts[1], (int) parts[2], (int) parts[3], 0)
                .plus(new TimeSpan(DatePattern.fractionTicks(fraction)));
        return match.group(1) == null ? span : span.negated();
    }

    private static long number(Matcher match, int group) {
        return match.group(group) == null ? 0 : (int) Double.parseDouble(match.group(group));
    }

    static TimeSpan readExactSpan(String text, String format) {
        ArgumentNullException.throwIfNull(text, "input");
        if (format.matches("[ctTgG]")) {
            return readSpan(text);
        }
        long[] parts = new long[5];
        String rest = text;
        for (DatePattern.Part part : DatePattern.split(format)) {
            int at = "dhmsf".indexOf(part.letter() == 'F' ? 'f' : part.letter());
            String least = part.letter() == 'F' ? "0" : "" + part.width();
            int most = part.width() > 1 || at == 4 ? part.width() : at == 0 ? 8 : 2;
            Matcher found = Pattern.compile(at < 0 ? Pattern.quote(part.text()) : "\\d{" + least + "," + most + "}").matcher(rest);
            if (!found.lookingAt() || at < 0 && part.letter() != DatePattern.QUOTED) {
                throw DatePattern.invalid();
            }
            if (at >= 0) {
                parts[at] = at == 4 ? DatePattern.fractionTicks(found.group()) : Long.parseLong(found.group());
            }
            rest = rest.substring(found.end());
        }
        if (!rest.isEmpty()) {
            throw DatePattern.invalid();
        }
        if (parts[1] > 23 || parts[2] > 59 || parts[3] > 59) {
            throw overflow(text);
        }
        return TimeSpan.ofParts((int) parts[0], (int) parts[1], parts[2], parts[3], 0, 0).plus(new TimeSpan(parts[4]));
    }

    private static OverflowException overflow(String text) {
        return new OverflowException("The TimeSpan string '" + text + "' could not be parsed because at least one of "
                + "the numeric components is out of range or contains too many digits.");
    }
}
