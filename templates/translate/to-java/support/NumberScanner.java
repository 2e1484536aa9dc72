package bridge.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.function.Function;

/** Reads one number under {@link NumberStyles}. */
final class NumberScanner {
    /** Beyond this, every type overflows or rounds to zero. */
    private static final int LARGEST_EXPONENT = 9999;

    private final String text;
    private final NumberStyles styles;
    private final CultureInfo culture;
    private int at;
    private boolean signed;
    private boolean inParentheses;
    private boolean currencySeen;
    private boolean negative;

    NumberScanner(String text, NumberStyles styles, CultureInfo culture) {
        ArgumentNullException.throwIfNull(text, "s");
        this.text = text;
        this.styles = styles;
        this.culture = CultureInfo.orCurrent(culture);
    }

    boolean isNegative() {
        return negative;
    }

    BigDecimal read() {
        readPrefix();
        BigDecimal size = allows(NumberStyles.ALLOW_HEX_SPECIFIER) ? readHex() : readDigits();
        readSuffix();
        while (take("\0")) {
            // .NET ignores the padding of fixed-width buffers.
        }
        if (inParentheses || at < text.length()) {
            throw invalid();
        }
        return negative ? size.negate() : size;
    }

    private void readPrefix() {
        while (true) {
            if (takeSign(NumberStyles.ALLOW_LEADING_SIGN) || takeCurrency()) {
                continue;
            }
            if (!signed && allows(NumberStyles.ALLOW_PARENTHESES) && take("(")) {
                signed = inParentheses = negative = true;
            } else if (signed && !currencySeen || !takeWhite(NumberStyles.ALLOW_LEADING_WHITE)) {
                return;
            }
        }
    }

    private void readSuffix() {
        while (true) {
            if (inParentheses && take(")")) {
                inParentheses = false;
            } else if (!takeWhite(NumberStyles.ALLOW_TRAILING_WHITE) && !takeSign(NumberStyles.ALLOW_TRAILING_SIGN)
                    && !takeCurrency()) {
                return;
            }
        }
    }

    private BigDecimal readHex() {
        int start = at;
        while (at < text.length() && HexFormat.isHexDigit(text.charAt(at))) {
            at++;
        }
        if (at == start) {
            throw invalid();
        }
        return new BigDecimal(new BigInteger(text.substring(start, at), 16));
    }

    private BigDecimal readDigits() {
        String whole = digits();
        while (!whole.isEmpty() && allows(NumberStyles.ALLOW_THOUSANDS) && takeGroupSeparator()) {
            whole += digits();
        }
        String fraction = allows(NumberStyles.ALLOW_DECIMAL_POINT) && takeSeparator(style -> style.decimalSeparator) ? digits() : "";
        if (whole.isEmpty() && fraction.isEmpty()) {
            throw invalid();
        }
        return new BigDecimal(new BigInteger(whole + fraction), fraction.length() - readExponent());
    }

    private int readExponent() {
        if (!allows(NumberStyles.ALLOW_EXPONENT) || !take("e") && !take("E")) {
            return 0;
        }
        int sign = !take("+") && take("-") ? -1 : 1;
        String digits = digits();
        if (digits.isEmpty()) {
            throw invalid();
        }
        return sign * new BigInteger(digits).min(BigInteger.valueOf(LARGEST_EXPONENT)).intValue();
    }

    private String digits() {
        int start = at;
        while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean takeGroupSeparator() {
        return takeSeparator(style -> style.groupSeparator) || culture.number.groupSeparator.matches("\\h") && take(" ");
    }

    /** An amount may have its currency's separators, and until its symbol is seen those of a number too. */
    private boolean takeSeparator(Function<CultureInfo.Style, String> separator) {
        return allows(NumberStyles.ALLOW_CURRENCY_SYMBOL) && take(separator.apply(culture.currency))
                || !currencySeen && take(separator.apply(culture.number));
    }

    private boolean takeSign(NumberStyles style) {
        if (signed || !allows(style)) {
            return false;
        }
        negative = take("-");
        signed = negative || take("+");
        return signed;
    }

    private boolean takeCurrency() {
        boolean found = !currencySeen && allows(NumberStyles.ALLOW_CURRENCY_SYMBOL) && take(culture.currencySymbol);
        currencySeen |= found;
        return found;
    }

    private boolean takeWhite(NumberStyles style) {
        boolean found = allows(style) && at < text.length() && " \t\n\013\f\r".indexOf(text.charAt(at)) >= 0;
        at += found ? 1 : 0;
        return found;
    }

    private boolean take(String expected) {
        boolean found = !expected.isEmpty() && text.startsWith(expected, at);
        at += found ? expected.length() : 0;
        return found;
    }

    private boolean allows(NumberStyles style) {
        return styles.hasFlag(style);
    }

    private FormatException invalid() {
        return new FormatException("The input string '" + text + "' was not in a correct format.");
    }
}
