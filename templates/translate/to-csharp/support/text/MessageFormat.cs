using System;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Bridge.Support;

/// <summary>Fills the <c>{0}</c>, <c>{0,number,…}</c>, <c>{0,date,…}</c> and <c>{0,choice,…}</c> places of a message.</summary>
[JavaName("java.text.MessageFormat")]
public class MessageFormat(string pattern, Locale locale = null) : TextFormat
{
    private readonly Locale locale = locale ?? Locale.Default;

    public static string Format(string pattern, params object[] values) => new MessageFormat(pattern).Format(values);

    public override string Format(object values)
    {
        var (text, quoted) = (new StringBuilder(), false);
        for (var at = 0; at < pattern.Length; at++)
        {
            if (pattern.AsSpan(at).StartsWith("''")) text.Append(pattern[at++]);
            else if (pattern[at] == '\'') quoted = !quoted;
            else if (pattern[at] != '{' || quoted) text.Append(pattern[at]);
            else text.Append(Fill(pattern[(at + 1)..(at = Closing(at))].Split(',', 3), (object[])values));
        }
        return text.ToString();
    }

    private int Closing(int open)
    {
        var (depth, quoted) = (0, false);
        for (var at = open; at < pattern.Length; at++)
        {
            quoted ^= pattern[at] == '\'';
            if (!quoted && pattern[at] is '{' or '}' && (depth += pattern[at] == '{' ? 1 : -1) == 0) return at;
        }
        throw new ArgumentException("Unmatched braces in the pattern.");
    }

    private string Fill(string[] parts, object[] values)
    {
        if (!int.TryParse(parts[0], NumberStyles.None, null, out var index)) throw new ArgumentException($"can't parse argument number: {parts[0]}");
        if (index >= (values?.Length ?? 0)) return $"{{{index}}}";
        var (value, style) = (values[index], parts.ElementAtOrDefault(2) ?? "");
        var named = style.Trim().ToLowerInvariant();
        var length = Array.IndexOf(["full", "long", "medium", "short"], named == "" ? "medium" : named);
        return value == null ? "null" : parts.ElementAtOrDefault(1)?.Trim().ToLowerInvariant() switch
        {
            null or "" when Numbers.IsNumber(value) => DecimalFormat.ForNumbers(locale).Format(value),
            null or "" => value is IFormattableDate { IsLegacy: true } ? Dated(value, DateNames.For(locale).Pattern(3, 3)) : Java.Str(value),
            "number" => (named switch
            {
                "" => DecimalFormat.ForNumbers(locale),
                "integer" => DecimalFormat.ForIntegers(locale),
                "currency" => DecimalFormat.ForCurrency(locale),
                "percent" => DecimalFormat.ForPercent(locale),
                _ => new DecimalFormat(style, new(locale)),
            }).Format(value),
            "date" => Dated(value, length < 0 ? style : DateNames.For(locale).Pattern(length, -1)),
            "time" => Dated(value, length < 0 ? style : DateNames.For(locale).Pattern(-1, length)),
            "choice" => new ChoiceFormat(style).Format(value) is var chosen && chosen.Contains('{') ? new MessageFormat(chosen, locale).Format(values) : chosen,
            _ => throw new ArgumentException($"unknown format type: {parts[1]}"),
        };
    }

    private string Dated(object value, string style) =>
        (value as IFormattableDate ?? throw new ArgumentException("Cannot format given Object as a Date")).Print(style, locale);
}
