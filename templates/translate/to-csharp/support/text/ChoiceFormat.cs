using System.Linq;
using System.Text.RegularExpressions;

namespace Bridge.Support;

/// <summary>Picks the text of the last limit that a number reaches, or else the first.</summary>
[JavaName("java.text.ChoiceFormat")]
public sealed class ChoiceFormat : DecimalFormat
{
    private readonly (double Limit, string Text)[] choices;

    public ChoiceFormat(double[] limits, string[] texts) => choices = [.. limits.Zip(texts)];

    public ChoiceFormat(string pattern) => choices = [.. Regex.Matches(pattern, @"([^#<≤|]+)([#<≤])((?:'[^']*'|[^|])*)").Select(Choice)];

    public override string Format(double value) => choices.TakeWhile(choice => value >= choice.Limit).LastOrDefault(choices[0]).Text;

    public override string Format(long value) => Format((double)value);

    public override string Format(object value) => Format(Numbers.DoubleValue(value));

    private static (double, string) Choice(Match choice)
    {
        var limit = Doubles.ParseDouble(choice.Groups[1].Value.Replace("∞", "Infinity"));
        return (choice.Groups[2].Value == "<" ? double.BitIncrement(limit) : limit, Regex.Replace(choice.Groups[3].Value, "'('?)", "$1"));
    }
}
