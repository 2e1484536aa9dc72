using System;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>Prints and parses numbers by Java's patterns. It stands for NumberFormat too.</summary>
[JavaName("java.text.DecimalFormat")]
public class DecimalFormat : TextFormat
{
    private static readonly Regex Section = new(@"\G((?:'[^']*'|[^'#0,.;])*)([#0,]*)(\.[#0]*)?(?:E(0+))?((?:'[^']*'|[^'#0,.;])*)(?:;|\z)");

    private DecimalFormatSymbols symbols;
    private (string Prefix, string Suffix) positive, negative;
    private int leastWhole, mostWhole, leastFraction, mostFraction, exponentDigits;

    public DecimalFormat(string pattern = "#,##0.###") : this(pattern, new DecimalFormatSymbols()) { }

    public DecimalFormat(string pattern, DecimalFormatSymbols symbols)
    {
        this.symbols = symbols.Clone();
        ApplyPattern(pattern);
    }

    public RoundingMode RoundingMode { get; set; } = RoundingMode.HALF_EVEN;
    public bool GroupingUsed { get; set; }
    public int GroupingSize { get; set; }
    public int Multiplier { get; set; }
    public bool DecimalSeparatorAlwaysShown { get; set; }
    public bool ParseIntegerOnly { get; set; }
    public bool ParseBigDecimal { get; set; }
    public DecimalFormatSymbols Symbols { get => symbols.Clone(); set => symbols = value.Clone(); }
    public int MinimumIntegerDigits { get => leastWhole; set => mostWhole = Math.Max(mostWhole, leastWhole = Math.Max(value, 0)); }
    public int MaximumIntegerDigits { get => mostWhole; set => leastWhole = Math.Min(leastWhole, mostWhole = Math.Max(value, 0)); }
    public int MinimumFractionDigits { get => leastFraction; set => mostFraction = Math.Max(mostFraction, leastFraction = Math.Max(value, 0)); }
    public int MaximumFractionDigits { get => mostFraction; set => leastFraction = Math.Min(leastFraction, mostFraction = Math.Max(value, 0)); }

    public string PositivePrefix { get => Expand(positive.Prefix); set => positive.Prefix = Quoted(value); }
    public string PositiveSuffix { get => Expand(positive.Suffix); set => positive.Suffix = Quoted(value); }
    public string NegativePrefix { get => Expand(negative.Prefix); set => negative.Prefix = Quoted(value); }
    public string NegativeSuffix { get => Expand(negative.Suffix); set => negative.Suffix = Quoted(value); }

    public static DecimalFormat ForNumbers(Locale locale) => new("#,##0.###", new(locale));

    public static DecimalFormat ForIntegers(Locale locale) => new("#,##0", new(locale)) { ParseIntegerOnly = true };

    public static DecimalFormat ForCurrency(Locale locale) =>
        new DecimalFormatSymbols(locale) is var symbols ? new(symbols.CurrencyPattern, symbols) : null;

    public static DecimalFormat ForPercent(Locale locale) =>
        new DecimalFormatSymbols(locale) is var symbols ? new(symbols.PercentPattern, symbols) : null;

    public void ApplyPattern(string pattern)
    {
        var first = Section.Match(pattern);
        var (whole, fraction) = (first.Groups[2].Value, first.Groups[3].Value.TrimStart('.'));
        var digits = whole.Replace(",", "");
        if (!first.Success || whole.EndsWith(',') || digits.Contains("0#") || fraction.Contains("#0")) throw new ArgumentException($"Malformed pattern \"{pattern}\"");
        positive = (first.Groups[1].Value, first.Groups[5].Value);
        var second = first.Length < pattern.Length ? Section.Match(pattern, first.Length) : first;
        negative = (second.Groups[1].Value, second.Groups[5].Value);
        if (negative == positive) negative.Prefix = "-" + positive.Prefix;

        (leastWhole, leastFraction, mostFraction) = (digits.Count(digit => digit == '0'), fraction.Count(digit => digit == '0'), fraction.Length);
        // A pattern with a point and no zero at all still asks for one digit beside the point.
        if (first.Groups[3].Success && leastWhole + leastFraction == 0) _ = digits == "" ? leastFraction = Math.Min(1, mostFraction) : leastWhole = 1;
        exponentDigits = first.Groups[4].Length;
        mostWhole = exponentDigits > 0 ? digits.Length : int.MaxValue;
        if (pattern == "") mostFraction = 340;
        GroupingUsed = whole.Contains(',');
        GroupingSize = GroupingUsed ? whole.Length - 1 - whole.LastIndexOf(',') : 0;
        DecimalSeparatorAlwaysShown = first.Groups[3].Success && (digits == "" || fraction == "");
        var marks = Regex.Replace(positive.Prefix + positive.Suffix, "'[^']*'", "");
        Multiplier = marks.Contains('%') ? 100 : marks.Contains('‰') ? 1000 : 1;
    }

    public virtual string Format(long value) => Format(new Scaled(value, 0));

    public virtual string Format(double value)
    {
        if (double.IsNaN(value)) return "NaN";
        value *= Multiplier;
        return Affixed(double.IsNegative(value), double.IsInfinity(value) ? "∞" : Digits(Scaled.Printed(value), Scaled.Held(value)));
    }

    public override string Format(object value) => value switch
    {
        IExactNumber number => Format(number.Exact),
        int or long or short or sbyte => Format(Convert.ToInt64(value)),
        _ => Numbers.IsNumber(value) ? Format(Numbers.DoubleValue(value)) : throw new ArgumentException("Cannot format given Object as a Number"),
    };

    public object Parse(string text)
    {
        var position = new ParsePosition(0);
        return Parse(text, position) ?? throw new ParseException($"Unparseable number: \"{text}\"", position.ErrorIndex);
    }

    /// <summary>Reads as much as is a number: a long if it is whole and fits, else a double; null if there is none.</summary>
    public object Parse(string text, ParsePosition position)
    {
        string Escaped(char separator) => Regex.Escape(separator.ToString());
        var whole = GroupingUsed ? $"(?:{Escaped(symbols.GroupingSeparator)}*[0-9])*" : "[0-9]*";
        var rest = ParseIntegerOnly ? "()" : $"(?:{Escaped(symbols.DecimalSeparator)}([0-9]*))?";
        Match Read((string Prefix, string Suffix) affix) =>
            new Regex($@"\G{Regex.Escape(Expand(affix.Prefix))}({whole}){rest}(?:E(-?[0-9]+))?{Regex.Escape(Expand(affix.Suffix))}").Match(text, position.Index);
        var (plus, minus) = (Read(positive), Read(negative));
        var found = minus.Length > plus.Length ? minus : plus;
        var digits = string.Concat((found.Groups[1].Value + found.Groups[2].Value).Where(char.IsAsciiDigit));
        if (digits == "")
        {
            position.ErrorIndex = position.Index;
            return null;
        }
        position.Index += found.Length;
        var sign = found == minus ? -1 : 1;
        var number = new BigDecimal(new Scaled(sign * BigInteger.Parse(digits), found.Groups[2].Length - (found.Groups[3].Success ? Integers.ParseInt(found.Groups[3].Value) : 0)));
        if (ParseBigDecimal) return number.Divide(new BigDecimal(Multiplier));
        var real = Math.CopySign(number.DoubleValue(), sign) / Multiplier;
        if (number.CompareTo(new BigDecimal(number.LongValue())) == 0 && number.LongValue() % Multiplier == 0 && (number.Signum() != 0 || sign > 0 || ParseIntegerOnly))
        {
            return number.LongValue() / Multiplier;
        }
        return Multiplier != 1 && real != 0 && real == (long)real ? (long)real : (object)real;
    }

    private string Format(Scaled number)
    {
        number = number with { Unscaled = number.Unscaled * Multiplier };
        return Affixed(number.Unscaled < 0, Digits(number, number));
    }

    private string Affixed(bool isNegative, string digits) =>
        (isNegative ? negative : positive) is var affix ? Expand(affix.Prefix) + digits + Expand(affix.Suffix) : null;

    private static string Quoted(string literal) => Regex.Replace(literal, "'|[¤-]+", mark => mark.Value == "'" ? "''" : $"'{mark}'");

    private string Expand(string affix) => Regex.Replace(affix, "''|'((?:[^']|'')*)'|¤¤?|-", mark => mark.Value switch
    {
        "''" => "'",
        "¤" => symbols.CurrencySymbol,
        "¤¤" => symbols.InternationalCurrencySymbol,
        "-" => symbols.MinusSign.ToString(),
        _ => mark.Groups[1].Value.Replace("''", "'"),
    });

    // A double shows no digits beyond those that Java prints for it, but a tie among them is settled by its exact value.
    private string Digits(Scaled printed, Scaled held)
    {
        if (exponentDigits == 0) return Laid(printed.Scale <= mostFraction ? printed : held.Rescale(mostFraction, RoundingMode.Rule), leastWhole, leastFraction);
        var significant = mostWhole + mostFraction;
        var number = printed.Precision <= significant ? printed : held.Round(significant, RoundingMode.Rule);
        var engineering = mostWhole > 1 && mostWhole > leastWhole;
        var exponent = number.Unscaled.IsZero ? 0 : engineering ? Maths.FloorDiv(number.Exponent, mostWhole) * mostWhole : number.Exponent + 1 - leastWhole;
        number = number with { Scale = number.Scale + exponent };
        var places = engineering ? Math.Max(leastWhole + leastFraction - number.Parts().Whole.Length, 0) : leastFraction;
        var power = Java.Str(Math.Abs(exponent)).PadLeft(exponentDigits, '0');
        return $"{Laid(number, engineering ? 1 : leastWhole, places)}E{(exponent < 0 ? symbols.MinusSign.ToString() : "")}{power}";
    }

    private string Laid(Scaled number, int wholeDigits, int fractionDigits)
    {
        var (whole, fraction) = number.Parts();
        whole = whole.TrimStart('0').PadLeft(wholeDigits, '0');
        if (whole.Length > mostWhole) whole = whole[^mostWhole..];
        fraction = fraction.TrimEnd('0').PadRight(fractionDigits, '0');
        if (whole + fraction == "") whole = "0";
        for (var at = whole.Length - GroupingSize; GroupingUsed && GroupingSize > 0 && at > 0; at -= GroupingSize) whole = whole.Insert(at, symbols.GroupingSeparator.ToString());
        return fraction == "" && !DecimalSeparatorAlwaysShown ? whole : whole + symbols.DecimalSeparator + fraction;
    }
}
