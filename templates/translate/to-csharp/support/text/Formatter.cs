using System;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>String.format.</summary>
public static class Formatter
{
    private static readonly Regex Specifiers = new(@"%(?:([0-9]+)\$)?([-#+ 0,(<]*)([0-9]+)?(?:\.([0-9]+))?([tT]?[a-zA-Z%])|%(.?)", RegexOptions.Singleline);

    public static string Format(string pattern, params object[] values) => Format(Locale.Default, pattern, values);

    public static string Format(Locale locale, string pattern, params object[] values)
    {
        var (next, last) = (0, -1);
        return Specifiers.Replace(pattern, match =>
        {
            var parts = match.Groups;
            if (!parts[5].Success) throw new UnknownFormatConversionException(parts[6].Length > 0 ? parts[6].Value : "%");
            int? Number(int group) => parts[group].Success ? int.Parse(parts[group].Value) : null;
            var specifier = new Specifier(parts[2].Value, Number(3), Number(4), parts[5].Value, locale ?? Locale.Us);
            specifier.Check(match.Value);
            if (parts[5].Value is "%" or "n") return specifier.Print(null);
            if (!specifier.Has('<')) last = Number(1) - 1 ?? next++;
            if (last < 0 || last >= values?.Length) throw new MissingFormatArgumentException(match.Value);
            return specifier.Print(values?[last]);
        });
    }

    private sealed record Specifier(string Flags, int? Width, int? Precision, string Conversion, Locale Locale)
    {
        private char Kind => char.ToLowerInvariant(Conversion[0]);

        public bool Has(char flag) => Flags.Contains(flag);

        public void Check(string written)
        {
            if (Kind == 'a') throw new Untranslated("the format %a");
            if (!"bBhHsScCdoxXeEfgGtT%n".Contains(Conversion[0])) throw new UnknownFormatConversionException(Conversion);
            if (Width == null && (Has('-') || Has('0') && "doxefg".Contains(Kind))) throw new MissingFormatWidthException(written);
            if (Precision != null && "cdoxt%n".Contains(Kind)) throw new IllegalFormatPrecisionException(Java.Str(Precision));
            if ((Has('+') && Has(' ')) || (Has('-') && Has('0'))) throw new IllegalFormatFlagsException($"Flags = '{Flags}'");
            var refused = Kind switch { 'd' => "#", 'o' or 'x' or 'e' => ",", 'f' or 'g' => "", _ => "#+ 0,(" };
            if (refused.FirstOrDefault(Has) is var flag and not '\0') throw new FormatFlagsConversionMismatchException($"Conversion = {Kind}, Flags = {flag}");
        }

        public string Print(object value)
        {
            var text = Kind switch
            {
                'n' => Environment.NewLine,
                '%' => "%",
                'b' => Cut(Java.Str(value is not (null or false))),
                _ when value == null => Cut("null"),
                's' => Cut(Java.Str(value)),
                'h' => Cut(Java.Hash(value).ToString("x")),
                'c' => value is char or int or short or sbyte ? Chars.Text(Convert.ToInt32(value)) : throw Mismatch(value),
                'd' or 'o' or 'x' => Whole(value),
                't' => Moment(value as IFormattableDate ?? throw Mismatch(value)),
                _ => Floating(value),
            };
            if (char.IsUpper(Conversion[0])) text = text.ToUpperCase(Locale.Language);
            return Has('-') ? text.PadRight(Width ?? 0) : text.PadLeft(Width ?? 0);
        }

        private string Cut(string text) => Precision < text.Length ? text[..Precision.Value] : text;

        private Exception Mismatch(object value) =>
            new IllegalFormatConversionException(char.ToLowerInvariant(Conversion[0]) == 't' ? Conversion[1] : Kind, value.GetType());

        private string Whole(object value)
        {
            var bits = value switch { sbyte => 8, short => 16, int => 32, long => 64, IExactNumber { IsInteger: true } => 0, _ => throw Mismatch(value) };
            var number = bits == 0 ? ((IExactNumber)value).Exact.Unscaled : Convert.ToInt64(value);
            if (Kind == 'd') return Signed(number < 0, "", Localized(BigInteger.Abs(number).ToString(), ""));
            if (bits > 0 && number < 0) number += BigInteger.One << bits;
            return Signed(number < 0, !Has('#') ? "" : Kind == 'o' ? "0" : "0x", Integers.ToText(BigInteger.Abs(number), Kind == 'o' ? 8 : 16));
        }

        // Java rounds the digits that it would print, and not the binary value.
        private string Floating(object value)
        {
            if (value is IExactNumber { IsInteger: false, Exact: var exact }) return Signed(exact.Unscaled < 0, "", Digits(exact));
            var number = value is double or float ? Convert.ToDouble(value) : throw Mismatch(value);
            if (double.IsNaN(number)) return "NaN";
            if (double.IsInfinity(number)) return (this with { Width = null }).Signed(number < 0, "", "Infinity");
            return Signed(double.IsNegative(number), "", Digits(Scaled.Printed(number)));
        }

        private string Digits(Scaled number)
        {
            var places = Precision ?? 6;
            if (Kind != 'f')
            {
                var significant = Kind == 'e' ? places + 1 : Math.Max(places, 1);
                number = number.Round(significant, Rounding.HalfUp);
                var exponent = number.Unscaled.IsZero ? 0 : number.Exponent;
                if (Kind == 'e' || exponent < -4 || exponent >= significant)
                {
                    return $"{Fixed(number with { Scale = number.Scale + exponent }, significant - 1)}e{(exponent < 0 ? '-' : '+')}{Math.Abs(exponent):00}";
                }
                places = significant - 1 - exponent;
            }
            return Fixed(number, places);
        }

        private string Fixed(Scaled number, int places) =>
            number.Rescale(places, Rounding.HalfUp).Parts() is var (whole, fraction) ? Localized(whole, fraction) : null;

        private string Localized(string whole, string fraction)
        {
            var symbols = Has(',') || Kind != 'd' ? new DecimalFormatSymbols(Locale) : null;
            for (var at = whole.Length - 3; Has(',') && at > 0; at -= 3) whole = whole.Insert(at, symbols.GroupingSeparator.ToString());
            return fraction == "" && !Has('#') ? whole : whole + symbols.DecimalSeparator + fraction;
        }

        private string Signed(bool negative, string prefix, string digits)
        {
            var (before, after) = negative ? (Has('(') ? ("(", ")") : ("-", "")) : (Has('+') ? "+" : Has(' ') ? " " : "", "");
            var room = Has('0') ? (Width ?? 0) - before.Length - prefix.Length - after.Length : 0;
            return before + prefix + digits.PadLeft(Math.Max(room, 0), '0') + after;
        }

        private string Moment(IFormattableDate date)
        {
            var pattern = Conversion[^1] switch
            {
                'H' => "HH", 'I' => "hh", 'k' => "H", 'l' => "h", 'M' => "mm", 'S' => "ss", 'L' => "SSS", 'p' => "a", 'z' => "Z", 'Z' => "z",
                'B' => "MMMM", 'b' or 'h' => "MMM", 'A' => "EEEE", 'a' => "EEE", 'Y' => "yyyy", 'y' => "yy", 'j' => "DDD", 'm' => "MM", 'd' => "dd", 'e' => "d",
                'R' => "HH:mm", 'T' => "HH:mm:ss", 'r' => "hh:mm:ss a", 'D' => "MM/dd/yy", 'F' => "yyyy-MM-dd", 'c' => "EEE MMM dd HH:mm:ss z yyyy",
                _ => throw new UnknownFormatConversionException(Conversion),
            };
            var text = date.Print(pattern, Locale);
            return pattern == "a" ? text.ToLowerInvariant() : text;
        }
    }
}
