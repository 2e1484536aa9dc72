package bridge.support;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One section of a custom numeric format, such as {@code #,##0.00} in {@code #,##0.00;(#,##0.00)}. */
final class NumberPicture {
    /** A quoted text, an escape, an exponent or one character. */
    private static final Pattern TOKEN = Pattern.compile("'[^']*'?|\"[^\"]*\"?|\\\\.?|[eE][-+]?0+|.", Pattern.DOTALL);

    private final List<String> tokens = new ArrayList<>();
    private int wholePlaces;
    private int leastWhole;
    private int fractionPlaces;
    private int leastFraction;
    private int shift;
    private boolean grouped;
    private boolean scientific;
    private boolean pointSeen;
    private int pendingCommas;

    static String format(BigDecimal size, boolean negative, boolean keepsNegativeZero, String format, CultureInfo culture) {
        List<NumberPicture> sections = sections(format);
        NumberPicture first = sections.get(0);
        NumberPicture chosen = section(sections, size.signum() == 0 ? 2 : negative ? 1 : 0);
        boolean zero = size.signum() == 0 || !chosen.scientific && chosen.round(size).signum() == 0;
        if (zero) {
            chosen = section(sections, 2);
        }
        String text = chosen.write(size, culture);
        boolean signed = negative && chosen == first && (!zero || keepsNegativeZero) && !text.isEmpty();
        return signed ? "-" + text : text;
    }

    private static NumberPicture section(List<NumberPicture> sections, int index) {
        return sections.get(index < sections.size() && !sections.get(index).tokens.isEmpty() ? index : 0);
    }

    private static List<NumberPicture> sections(String format) {
        List<NumberPicture> sections = new ArrayList<>(List.of(new NumberPicture()));
        for (Matcher token = TOKEN.matcher(format); token.find(); ) {
            if (token.group().equals(";")) {
                sections.add(new NumberPicture());
            } else {
                sections.get(sections.size() - 1).add(token.group());
            }
        }
        return sections;
    }

    private void add(String token) {
        tokens.add(token);
        switch (token) {
            case "0", "#" -> addPlace(token.equals("0"));
            case "." -> pointSeen = true;
            case "," -> pendingCommas += wholePlaces > 0 && !pointSeen ? 1 : 0;
            case "%" -> shift += 2;
            case "\u2030" -> shift += 3;
            default -> scientific |= isExponent(token);
        }
    }

    private void addPlace(boolean required) {
        if (pointSeen) {
            fractionPlaces++;
            leastFraction = required ? fractionPlaces : leastFraction;
        } else {
            wholePlaces++;
            leastWhole += required || leastWhole > 0 ? 1 : 0;
            grouped |= pendingCommas > 0;
            pendingCommas = 0;
        }
    }

    private static boolean isExponent(String token) {
        return token.length() > 1 && Character.toUpperCase(token.charAt(0)) == 'E';
    }

    /** Each comma just before the point divides by a thousand. */
    private BigDecimal scaled(BigDecimal size) {
        return size.scaleByPowerOfTen(shift - 3 * pendingCommas);
    }

    private BigDecimal round(BigDecimal size) {
        return scaled(size).setScale(fractionPlaces, RoundingMode.HALF_UP);
    }

    private String write(BigDecimal size, CultureInfo culture) {
        int exponent = 0;
        BigDecimal shown = round(size);
        if (scientific && size.signum() != 0) {
            shown = scaled(size).round(new MathContext(wholePlaces + fractionPlaces, RoundingMode.HALF_UP));
            exponent = NumberFormats.exponent(shown) + 1 - wholePlaces;
            shown = shown.movePointLeft(exponent);
        }
        String[] parts = (shown.stripTrailingZeros().toPlainString() + ".").split("\\.", -1);
        String whole = NumberFormats.zeroPadded(parts[0].equals("0") ? "" : parts[0], scientific ? wholePlaces : leastWhole);
        String fraction = parts[1] + "0".repeat(Math.max(0, leastFraction - parts[1].length()));
        return fill(whole, fraction, exponent, culture);
    }

    private String fill(String whole, String fraction, int exponent, CultureInfo culture) {
        StringBuilder text = new StringBuilder();
        int place = 0;
        int written = 0;
        boolean pointWritten = false;
        for (String token : tokens) {
            boolean digit = token.equals("0") || token.equals("#");
            place += digit ? 1 : 0;
            // The first place takes every digit that has none of its own.
            int due = digit || token.equals(".") ? whole.length() - Math.max(0, wholePlaces - place) : 0;
            while (written < due) {
                text.append(whole.charAt(written++));
                if (grouped && CultureInfo.endsGroup(culture.number, whole.length() - written)) {
                    text.append(culture.number.groupSeparator);
                }
            }
            if (digit && place > wholePlaces && place - wholePlaces <= fraction.length()) {
                text.append(fraction.charAt(place - wholePlaces - 1));
            } else if (token.equals(".")) {
                text.append(pointWritten || fraction.isEmpty() ? "" : culture.decimalSeparator());
                pointWritten = true;
            } else if (!digit) {
                text.append(literal(token, exponent));
            }
        }
        return text.toString();
    }

    private static String literal(String token, int exponent) {
        if (isExponent(token)) {
            String sign = exponent < 0 ? "-" : token.charAt(1) == '+' ? "+" : "";
            int width = token.length() - token.indexOf('0');
            return token.charAt(0) + sign + NumberFormats.zeroPadded(Integer.toString(Math.abs(exponent)), width);
        }
        return switch (token.charAt(0)) {
            case ',' -> "";
            case '\\' -> token.substring(1);
            case '\'', '"' -> token.replace(token.substring(0, 1), "");
            default -> token;
        };
    }
}
