using System;
using System.Collections.Generic;
using System.Linq;
using System.Text;

namespace Bridge.Support;

/// <summary>The members of String whose .NET counterparts treat culture, bounds or empty text otherwise.</summary>
public static class Strings
{
    /// <summary>The text from <paramref name="begin"/> up to, but without, <paramref name="end"/>.</summary>
    public static string SubSequence(this string text, int begin, int end) =>
        begin < 0 || begin > end || end > text.Length
            ? throw new StringIndexOutOfBoundsException($"begin {begin}, end {end}, length {text.Length}")
            : text[begin..end];

    public static string SubSequence(this string text, int begin) => text.SubSequence(begin, text.Length);

    /// <summary>The indexer, with an exception that tells a string from an array.</summary>
    public static char CharAt(this string text, int index) => (uint)index < (uint)text.Length ? text[index] : throw new StringIndexOutOfBoundsException(index);

    /// <summary>Removes spaces and control characters from both ends.</summary>
    public static string TrimAscii(this string text) => Trimmed(text, letter => letter <= ' ', true, true);

    public static string Strip(this string text) => Trimmed(text, Chars.IsWhitespace, true, true);

    public static string StripLeading(this string text) => Trimmed(text, Chars.IsWhitespace, true, false);

    public static string StripTrailing(this string text) => Trimmed(text, Chars.IsWhitespace, false, true);

    public static bool IsBlank(this string text) => text.StripLeading().Length == 0;

    public static int IndexFrom(this string text, string part, int from) =>
        text.IndexOf(part, Math.Clamp(from, 0, text.Length), StringComparison.Ordinal);

    public static int IndexFrom(this string text, int codePoint, int from) =>
        Chars.IsValidCodePoint(codePoint) ? text.IndexFrom(Chars.Text(codePoint), from) : -1;

    public static int LastIndexFrom(this string text, string part, int from) =>
        from < 0 ? -1 : text.AsSpan(0, (int)Math.Min((long)from + part.Length, text.Length)).LastIndexOf(part);

    public static int LastIndexFrom(this string text, int codePoint, int from) =>
        Chars.IsValidCodePoint(codePoint) ? text.LastIndexFrom(Chars.Text(codePoint), from) : -1;

    public static bool StartsWithAt(this string text, string part, int offset) =>
        text.RegionMatches(false, offset, part, 0, part.Length);

    public static bool RegionMatches(this string text, bool ignoreCase, int offset, string other, int otherOffset, int length)
    {
        if (offset < 0 || otherOffset < 0 || offset > (long)text.Length - length || otherOffset > (long)other.Length - length) return false;
        for (var i = 0; i < length; i++)
        {
            var (a, b) = (text[offset + i], other[otherOffset + i]);
            if (a != b && !(ignoreCase && Folded(a) == Folded(b))) return false;
        }
        return true;
    }

    public static bool EqualsIgnoreCase(this string text, string other) =>
        text.Length == other?.Length && text.RegionMatches(true, 0, other, 0, text.Length);

    public static int CompareToIgnoreCase(this string text, string other)
    {
        for (var i = 0; i < text.Length && i < other.Length; i++)
        {
            if (Folded(text[i]) != Folded(other[i])) return Folded(text[i]) - Folded(other[i]);
        }
        return text.Length - other.Length;
    }

    /// <summary>Replaces literal text. Empty text is found around every character.</summary>
    public static string ReplaceText(this string text, string target, string replacement) =>
        target.Length > 0
            ? text.Replace(target, Java.NotNull(replacement))
            : replacement + string.Concat(text.Select(letter => letter + replacement));

    public static string Repeat(this string text, int count) =>
        count < 0 ? throw new ArgumentException($"count is negative: {count}") : new StringBuilder().Insert(0, Java.NotNull(text), count).ToString();

    public static string ToUpperCase(this string text, string language = "")
    {
        if (language is "tr" or "az") text = text.Replace('i', 'İ');
        var upper = text.ToUpperInvariant();
        return Ascii.IsValid(upper) ? upper : string.Concat(upper.Select(letter => letter switch
        {
            'ß' => "SS", 'ŉ' => "ʼN", 'ǰ' => "J\u030C", 'ΐ' => "Ι\u0308\u0301", 'ΰ' => "Υ\u0308\u0301", 'և' => "ԵՒ",
            'ﬀ' => "FF", 'ﬁ' => "FI", 'ﬂ' => "FL", 'ﬃ' => "FFI", 'ﬄ' => "FFL", 'ﬅ' or 'ﬆ' => "ST",
            _ => Chars.ToUpperCase(letter).ToString(),
        }));
    }

    public static string ToLowerCase(this string text, string language = "")
    {
        if (language is "tr" or "az") text = text.Replace('I', 'ı').Replace('İ', 'i');
        if (Ascii.IsValid(Java.NotNull(text))) return text.ToLowerInvariant();
        bool EndsWord(int at) => at > 0 && char.IsLetter(text[at - 1]) && (at + 1 == text.Length || !char.IsLetter(text[at + 1]));
        return string.Concat(text.Select((letter, at) => letter == 'Σ' && EndsWord(at) ? "ς" : letter == 'İ' ? "i\u0307" : letter.ToString())).ToLowerInvariant();
    }

    public static string Join(string separator, IEnumerable<string> parts) =>
        string.Join(Java.NotNull(separator), parts.Select(Java.Str));

    public static string Join(string separator, params string[] parts) => Join(separator, parts.AsEnumerable());

    public static string FromChars(char[] letters, int offset, int count) =>
        offset < 0 || count < 0 || offset > letters.Length - count
            ? throw new StringIndexOutOfBoundsException($"offset {offset}, count {count}, length {letters.Length}")
            : new string(letters, offset, count);

    public static string FromChars(char[] letters) => FromChars(letters, 0, letters.Length);

    public static string FromCodePoints(int[] codePoints, int offset, int count) =>
        string.Concat(codePoints[offset..(offset + count)].Select(Chars.Text));

    public static void GetChars(this string text, int begin, int end, char[] target, int at) =>
        text.SubSequence(begin, end).CopyTo(0, target, at, end - begin);

    public static int CodePointAt(this string text, int index) =>
        char.IsHighSurrogate(text.CharAt(index)) && char.IsSurrogatePair(text, index) ? char.ConvertToUtf32(text, index) : text[index];

    public static int CodePointCount(this string text, int begin, int end) => text.SubSequence(begin, end).CodePoints().Count();

    public static Comparison<string> CaseInsensitiveOrder() => CompareToIgnoreCase;

    public static IEnumerable<int> CodeUnits(this string text) => text.Select(letter => (int)letter);

    public static IEnumerable<int> CodePoints(this string text)
    {
        for (var at = 0; at < text.Length; at += Chars.CharCount(text.CodePointAt(at))) yield return text.CodePointAt(at);
    }

    public static IEnumerable<string> Lines(this string text)
    {
        using var reader = new System.IO.StringReader(text);
        while (reader.ReadLine() is { } line) yield return line;
    }

    public static string Indent(this string text, int spaces) => string.Concat(text.Lines().Select(line =>
        (spaces >= 0 ? new string(' ', spaces) + line : line[(int)Math.Min(-(long)spaces, line.Length - line.StripLeading().Length)..]) + "\n"));

    private static char Folded(char letter) => Chars.ToLowerCase(Chars.ToUpperCase(letter));

    private static string Trimmed(string text, Func<int, bool> drops, bool leading, bool trailing)
    {
        var (begin, end) = (0, text.Length);
        while (leading && begin < end && drops(text[begin])) begin++;
        while (trailing && begin < end && drops(text[end - 1])) end--;
        return text[begin..end];
    }

    /// <summary>The text of a CharSequence, or null.</summary>
    public static string Of(object sequence) => sequence?.ToString();

    /// <summary>Removes the indent that all lines share, and the spaces at their ends.</summary>
    public static string StripIndent(string text)
    {
        var lines = text.Split(["\r\n", "\r", "\n"], StringSplitOptions.None);
        var shared = lines.Where((line, at) => !line.IsBlank() || at == lines.Length - 1).Min(line => line.Length - line.StripLeading().Length);
        return string.Join('\n', lines.Select(line => line.IsBlank() ? "" : line[shared..].StripTrailing()));
    }
}
