package bridge.support;

import java.util.Locale;
import java.util.Objects;

/** How a culture writes numbers. {@link DateCulture} has its dates. The current culture is the invariant one until it is set. */
@OriginalName("System.Globalization.CultureInfo")
public final class CultureInfo extends Copyable {
    public static final CultureInfo INVARIANT = new CultureInfo("", ".", ",", "\u00a4", 0, 0, 0).frozen();
    private static final ThreadLocal<CultureInfo> CURRENT = new InheritableThreadLocal<>();
    private static volatile CultureInfo fallback = INVARIANT;

    /** .NET numbers its patterns. In them, {@code n} stands for the number. */
    private static final String[] POSITIVE_CURRENCY = {"$n", "n$", "$ n", "n $"};

    private static final String[] NEGATIVE_CURRENCY =
            "($n)|-$n|$-n|$n-|(n$)|-n$|n-$|n$-|-n $|-$ n|n $-|$ n-|$ -n|n- $|($ n)|(n $)|$- n".split("\\|");
    private static final String[] NEGATIVE_NUMBER = {"(n)", "-n", "- n", "n-", "n -"};
    private static final String[] POSITIVE_PERCENT = {"n %", "n%", "%n", "% n"};
    private static final String[] NEGATIVE_PERCENT = "-n %|-n%|-%n|%-n|%n-|n-%|n%-|-% n|n %-|% n-|% -n|n- %".split("\\|");

    /** How plain numbers, currency or percentages are written. */
    public static final class Style extends Copyable {
        public String decimalSeparator;
        public String groupSeparator;
        public int[] groupSizes = {3};
        public int places;
        public int positivePattern;
        public int negativePattern;

        Style(String decimalSeparator, String groupSeparator, int places, int positivePattern, int negativePattern) {
            this.decimalSeparator = decimalSeparator;
            this.groupSeparator = groupSeparator;
            this.places = places;
            this.positivePattern = positivePattern;
            this.negativePattern = negativePattern;
        }

        Style copy() {
            return (Style) shallowCopy();
        }
    }

    public Style number;
    public Style currency;
    public Style percent;
    public String currencySymbol;
    private final String name;
    private boolean isReadOnly;

    private CultureInfo(String name, String point, String group, String symbol, int positive, int negative, int percentPattern) {
        int places = name.isEmpty() ? 2 : 3;
        this.name = name;
        number = new Style(point, group, places, 0, 1);
        currency = new Style(point, group, 2, positive, negative);
        percent = new Style(point, group, places, percentPattern, percentPattern);
        currencySymbol = symbol;
    }

    public static CultureInfo named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "" -> INVARIANT.copy();
            case "en-us" -> new CultureInfo("en-US", ".", ",", "$", 0, 1, 1);
            case "en-gb" -> new CultureInfo("en-GB", ".", ",", "\u00a3", 0, 1, 1);
            case "de-de" -> new CultureInfo("de-DE", ",", ".", "\u20ac", 3, 8, 0);
            case "fr-fr" -> new CultureInfo("fr-FR", ",", "\u202f", "\u20ac", 3, 8, 0);
            case "it-it" -> new CultureInfo("it-IT", ",", ".", "\u20ac", 3, 8, 1);
            case "nl-nl" -> new CultureInfo("nl-NL", ",", ".", "\u20ac", 2, 12, 1);
            default -> throw new Untranslated("the culture " + name + " is not in CultureInfo and DateCulture");
        };
    }

    public static CultureInfo getCurrent() {
        return Objects.requireNonNullElse(CURRENT.get(), fallback);
    }

    public static void setCurrent(CultureInfo culture) {
        CURRENT.set(culture);
    }

    /** For the threads that have set none. */
    public static void setDefault(CultureInfo culture) {
        fallback = Objects.requireNonNullElse(culture, INVARIANT);
    }

    static CultureInfo orCurrent(CultureInfo culture) {
        return culture == null ? getCurrent() : culture;
    }

    private CultureInfo frozen() {
        isReadOnly = true;
        return this;
    }

    public CultureInfo writable() {
        if (isReadOnly) {
            throw new InvalidOperationException("Instance is read-only.");
        }
        return this;
    }

    public CultureInfo copy() {
        CultureInfo copy = (CultureInfo) shallowCopy();
        copy.isReadOnly = false;
        copy.number = number.copy();
        copy.currency = currency.copy();
        copy.percent = percent.copy();
        return copy;
    }

    public void setNumberFormat(CultureInfo other) {
        writable().number = other.number;
        currency = other.currency;
        percent = other.percent;
        currencySymbol = other.currencySymbol;
    }

    public String name() {
        return name;
    }

    public String decimalSeparator() {
        return number.decimalSeparator;
    }

    String infinity() {
        return name.isEmpty() ? "Infinity" : "\u221e";
    }

    /** For the letter of a standard format. */
    Style style(char kind) {
        return kind == 'C' ? currency : kind == 'P' ? percent : number;
    }

    /** Puts the sign and symbol around digits. */
    String decorate(char kind, boolean negative, String digits) {
        String pattern = switch (kind) {
            case 'C' -> negative ? NEGATIVE_CURRENCY[currency.negativePattern] : POSITIVE_CURRENCY[currency.positivePattern];
            case 'P' -> negative ? NEGATIVE_PERCENT[percent.negativePattern] : POSITIVE_PERCENT[percent.positivePattern];
            case 'N' -> negative ? NEGATIVE_NUMBER[number.negativePattern] : "n";
            default -> negative ? "-n" : "n";
        };
        return pattern.replace("n", digits).replace("$", currencySymbol);
    }

    /** Whether a group ends with this many whole digits to come. The last size repeats, unless it is 0. */
    static boolean endsGroup(Style style, int digitsLeft) {
        for (int group = 0; digitsLeft > 0 && style.groupSizes.length > 0; group++) {
            int size = style.groupSizes[Math.min(group, style.groupSizes.length - 1)];
            if (size == 0 || size == digitsLeft) {
                return size > 0;
            }
            digitsLeft -= size;
        }
        return false;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof CultureInfo culture && name.equals(culture.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
