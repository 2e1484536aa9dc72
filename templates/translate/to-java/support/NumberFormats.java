package bridge.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** .NET's standard numeric formats: a letter and a precision, such as {@code N2}. */
final class NumberFormats {
    private NumberFormats() {}

    static String format(Number number, String format, CultureInfo culture) {
        boolean real = number instanceof Double || number instanceof Float;
        if (real && !Double.isFinite(number.doubleValue())) {
            double value = number.doubleValue();
            return Double.isNaN(value) ? "NaN" : (value < 0 ? "-" : "") + culture.infinity();
        }
        if (format == null || format.isEmpty()) {
            return real || number instanceof BigDecimal ? standard(number, 'G', -1, culture) : number.toString();
        }
        if (isStandard(format)) {
            int precision = format.length() == 1 ? -1 : Integer.parseInt(format.substring(1));
            return standard(number, format.charAt(0), precision, culture);
        }
        BigDecimal size = exact(number).abs();
        if (real) {
            size = size.round(new MathContext(number instanceof Float ? 7 : 15, RoundingMode.HALF_EVEN));
        }
        return NumberPicture.format(size, isNegative(number), real, format, culture);
    }

    private static boolean isStandard(String format) {
        char letter = format.charAt(0);
        return letter < 128 && Character.isLetter(letter) && format.length() <= 10
                && format.chars().skip(1).allMatch(c -> c >= '0' && c <= '9');
    }

    static BigDecimal exact(Number number) {
        if (number instanceof Double || number instanceof Float) {
            return new BigDecimal(number.doubleValue());
        }
        return number instanceof BigDecimal value ? value : new BigDecimal(number.toString());
    }

    private static boolean isNegative(Number number) {
        return Math.copySign(1, number.doubleValue()) < 0;
    }

    private static String standard(Number number, char letter, int precision, CultureInfo culture) {
        boolean real = number instanceof Double || number instanceof Float;
        char kind = Character.toUpperCase(letter);
        if (kind == 'D' || kind == 'X' || kind == 'B') {
            if (real || number instanceof BigDecimal) {
                throw invalid();
            }
            return whole(number, letter, precision);
        }
        BigDecimal size = exact(number).abs();
        RoundingMode mode = real ? RoundingMode.HALF_EVEN : RoundingMode.HALF_UP;
        int places = precision >= 0 ? precision : kind == 'E' ? 6 : culture.style(kind).places;
        if ("FNCP".indexOf(kind) >= 0) {
            size = size.movePointRight(kind == 'P' ? 2 : 0).setScale(places, mode);
        }
        String text = switch (kind) {
            case 'F' -> plain(size, culture);
            case 'N', 'C', 'P' -> grouped(size, culture.style(kind));
            case 'E' -> scientific(size.round(new MathContext(places + 1, mode)), places, letter, 3, culture);
            case 'G', 'R' -> general(number, kind == 'R' ? -1 : precision, mode, kind == letter ? 'E' : 'e', culture);
            default -> throw invalid();
        };
        boolean signed = isNegative(number) && (real || size.signum() != 0);
        return culture.decorate(kind, signed, text);
    }

    private static FormatException invalid() {
        return new FormatException("Format specifier was invalid.");
    }

    private static String whole(Number number, char letter, int width) {
        BigInteger value = exact(number).toBigInteger();
        if (letter == 'D' || letter == 'd') {
            return (value.signum() < 0 ? "-" : "") + zeroPadded(value.abs().toString(), width);
        }
        if (value.signum() < 0) {
            int bits = number instanceof Byte ? 8 : number instanceof Short ? 16 : number instanceof Integer ? 32 : 64;
            value = value.add(BigInteger.ONE.shiftLeft(bits));
        }
        String digits = zeroPadded(value.toString(letter == 'B' || letter == 'b' ? 2 : 16), width);
        return letter == 'X' ? digits.toUpperCase(Locale.ROOT) : digits;
    }

    static String zeroPadded(String digits, int width) {
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }

    private static String general(Number number, int precision, RoundingMode mode, char marker, CultureInfo culture) {
        BigDecimal size = exact(number).abs();
        boolean real = number instanceof Double || number instanceof Float;
        if (precision < 0 && !real || precision == 0 && !real && !(number instanceof BigDecimal)) {
            return plain(size, culture);
        }
        if (precision > 0) {
            size = size.round(new MathContext(precision, mode));
        } else if (real) {
            size = shortest(size, number);
        }
        size = size.stripTrailingZeros();
        int longest = precision > 0 ? precision : !real ? 29 : number instanceof Float ? 9 : 17;
        int exponent = exponent(size);
        return exponent >= longest || exponent < -4
                ? scientific(size, size.precision() - 1, marker, 2, culture)
                : plain(size, culture);
    }

    /** The fewest digits that read back as the same number. Before Java 19, Double.toString can give more. */
    private static BigDecimal shortest(BigDecimal size, Number number) {
        boolean single = number instanceof Float;
        double target = Math.abs(number.doubleValue());
        boolean subnormal = target < (single ? Float.MIN_NORMAL : Double.MIN_NORMAL);
        for (int digits = subnormal ? 1 : single ? 6 : 15; ; digits++) {
            BigDecimal candidate = size.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            String text = candidate.toString();
            if ((single ? Float.parseFloat(text) : Double.parseDouble(text)) == target) {
                return candidate;
            }
        }
    }

    static int exponent(BigDecimal size) {
        return size.signum() == 0 ? 0 : size.precision() - size.scale() - 1;
    }

    private static String scientific(BigDecimal size, int places, char marker, int width, CultureInfo culture) {
        int exponent = exponent(size);
        return plain(size.movePointLeft(exponent).setScale(places), culture) + marker + (exponent < 0 ? '-' : '+')
                + zeroPadded(Integer.toString(Math.abs(exponent)), width);
    }

    private static String plain(BigDecimal size, CultureInfo culture) {
        return size.toPlainString().replace(".", culture.decimalSeparator());
    }

    private static String grouped(BigDecimal size, CultureInfo.Style style) {
        StringBuilder text = new StringBuilder(size.toPlainString().replace(".", style.decimalSeparator));
        int wholeDigits = exponent(size) + 1;
        for (int left = 1; left < wholeDigits; left++) {
            text.insert(wholeDigits - left, CultureInfo.endsGroup(style, left) ? style.groupSeparator : "");
        }
        return text.toString();
    }
}
