using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>The JDK's default order for Latin text: letters first, then accents and spaces, then case.</summary>
[JavaName("java.text.RuleBasedCollator")]
public sealed class Collator
{
    public const int Primary = 0, Secondary = 1, Tertiary = 2, Identical = 3;

    private const string Signs = "_¯,;:!¡?¿/.´`^¨~·¸'\"«»()[]{}§¶©®@¤฿¢₡₢$₫€₣₤₥₦₧£₨₪₩¥*\\&#%+±÷×<=>¬|¦°µ0123456789¼½¾abcdðefghijklmnopqrstuvwxyz";

    // These count only between texts that are otherwise the same.
    private const string Marks = " \u00A0\r\t\n\f\v\u0301\u0300\u0306\u0302\u030C\u030A\u030D\u0308\u030B\u0303\u0307\u0304\u0337\u0327\u0328\u0323\u0332\u0305\u0309-\u00AD‐‑‒–—―";

    public Collator(Locale locale)
    {
        if (locale.Language is not ("" or "en" or "de" or "it" or "nl" or "pt")) throw new Untranslated($"the order of text in the locale {locale}");
    }

    public int Strength { get; set; } = Tertiary;

    public Comparison<object> Comparison => (a, b) => Compare((string)a, (string)b);

    public int Compare(string a, string b)
    {
        var (left, right) = (new Queue<Weight>(a.SelectMany(WeightsOf)), new Queue<Weight>(b.SelectMany(WeightsOf)));
        var (byMark, byCase) = (0, 0);
        while (left.Count > 0 || right.Count > 0)
        {
            var (own, other) = (left.FirstOrDefault(), right.FirstOrDefault());
            // A mark on one side alone is passed over.
            var (takesOwn, takesOther) = (own != null && (own.Sign == 0 || other?.Sign != 0), other != null && (other.Sign == 0 || own?.Sign != 0));
            var (first, second) = (takesOwn ? left.Dequeue() : new(0, 0, 0), takesOther ? right.Dequeue() : new(0, 0, 0));
            if (first.Sign != second.Sign) return first.Sign.CompareTo(second.Sign);
            if (byMark == 0) byMark = first.Mark.CompareTo(second.Mark);
            if (byCase == 0) byCase = first.Case.CompareTo(second.Case);
        }
        if (Strength >= Secondary && byMark != 0) return byMark;
        return Strength >= Tertiary && byCase != 0 ? byCase : Strength == Identical ? Java.Compare(a, b) : 0;
    }

    private static IEnumerable<Weight> WeightsOf(char letter)
    {
        if ("ÞþÆæŒœß".IndexOf(letter) is >= 0 and var joined)
        {
            var pair = "ththaeaeoeoess".Substring(2 * joined, 2);
            return [new(Signs.IndexOf(pair[0]) + 1, 0, letter is 'þ' or 'æ' or 'œ' ? 2 : letter == 'ß' ? 2 : 3), new(Signs.IndexOf(pair[1]) + 1, 0, 1)];
        }
        return Normalizer.Apart(letter).Select(part =>
            Marks.IndexOf(part) is >= 0 and var mark ? new Weight(0, mark + 1, 0)
            : Signs.IndexOf(char.ToLowerInvariant(part)) is >= 0 and var sign ? new(sign + 1, 0, char.IsUpper(part) ? 1 : 0)
            : new(0x10000 + part, 0, 0));
    }

    private sealed record Weight(int Sign, int Mark, int Case);
}
