package bridge.support;

import java.text.Normalizer;

/** .NET's classes of characters, where Java's differ. */
public final class Chars {
    private static final int DOTLESS_I = 0x131;
    private static final int DOTTED_I = 0x130;

    private Chars() {}

    public static boolean isWhiteSpace(char c) {
        return c >= '\t' && c <= '\r' || c == 0x85 || Character.isSpaceChar(c);
    }

    public static boolean isUpper(char c) {
        return Character.getType(c) == Character.UPPERCASE_LETTER;
    }

    public static boolean isLower(char c) {
        return Character.getType(c) == Character.LOWERCASE_LETTER;
    }

    public static boolean isNumber(char c) {
        int type = Character.getType(c);
        return type >= Character.DECIMAL_DIGIT_NUMBER && type <= Character.OTHER_NUMBER;
    }

    public static boolean isPunctuation(char c) {
        int type = Character.getType(c);
        return type >= Character.DASH_PUNCTUATION && type <= Character.OTHER_PUNCTUATION
                || type >= Character.INITIAL_QUOTE_PUNCTUATION;
    }

    public static boolean isSymbol(char c) {
        int type = Character.getType(c);
        return type >= Character.MATH_SYMBOL && type <= Character.OTHER_SYMBOL;
    }

    public static boolean isAsciiDigit(char c) {
        return c >= '0' && c <= '9';
    }

    public static boolean isAsciiLetter(char c) {
        return c < 128 && Character.isLetter(c);
    }

    public static boolean isAsciiLetterOrDigit(char c) {
        return c < 128 && Character.isLetterOrDigit(c);
    }

    public static double numericValue(char c) {
        if (!isNumber(c)) {
            return -1;
        }
        int whole = Character.getNumericValue(c);
        if (whole >= 0) {
            return whole;
        }
        String[] fraction = Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFKD).split("\u2044");
        return Double.parseDouble(fraction[0]) / Double.parseDouble(fraction[1]);
    }

    public static char toUpper(char c) {
        return (char) toUpper((int) c);
    }

    public static char toLower(char c) {
        return (char) toLower((int) c);
    }

    static int toUpper(int point) {
        return point == DOTLESS_I ? point : Character.toUpperCase(point);
    }

    static int toLower(int point) {
        return point == DOTTED_I ? point : Character.toLowerCase(point);
    }

    public static char parse(String text) {
        ArgumentNullException.throwIfNull(text, "s");
        if (text.length() != 1) {
            throw new FormatException("String must be exactly one character long.");
        }
        return text.charAt(0);
    }

    public static UnicodeCategory category(char c) {
        int[] byJavaType = {29, 0, 1, 2, 3, 4, 5, 7, 6, 8, 9, 10, 11, 12, 13, 14, 15, 29, 17, 16, 19, 20, 21, 18, 24, 25, 26, 27, 28, 22, 23};
        return UnicodeCategory.of(byJavaType[Character.getType(c)]);
    }
}
