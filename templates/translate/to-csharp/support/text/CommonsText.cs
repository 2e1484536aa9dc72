using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>Helpers of Apache Commons, most of which let null through.</summary>
public static class CommonsText
{
    public static bool IsBlank(string text) => text == null || Strings.IsBlank(text);

    public static string OrNull(string text) => text == "" ? null : text;

    public static string Left(string text, int length) => text?[..Math.Clamp(length, 0, text.Length)];

    public static string Replace(string text, string old, string replacement) =>
        text == null || string.IsNullOrEmpty(old) || replacement == null ? text : text.Replace(old, replacement);

    /// <summary>Splits at any of some characters, or with null at white space, and drops the empty parts.</summary>
    public static string[] Split(string text, string separators)
    {
        if (string.IsNullOrEmpty(text)) return text == null ? null : [];
        var present = text.Where(letter => separators?.Contains(letter) ?? Chars.IsWhitespace(letter)).ToArray();
        return present.Length == 0 ? [text] : text.Split(present, StringSplitOptions.RemoveEmptyEntries);
    }

    public static string Join(IEnumerable items, string separator) =>
        items == null ? null : string.Join(separator, items.Cast<object>().Select(item => item == null ? "" : Java.Str(item)));

    public static string Before(string text, string separator) =>
        text != null && separator != null && text.IndexOf(separator, StringComparison.Ordinal) is >= 0 and var at ? text[..at] : text;

    public static string After(string text, string separator) => string.IsNullOrEmpty(text) ? text
        : separator != null && text.IndexOf(separator, StringComparison.Ordinal) is >= 0 and var at ? text[(at + separator.Length)..] : "";

    public static IList<string> ReadLines(Reader reader) => new BufferedReader(reader).Lines().ToList();

    public static void CloseQuietly(IDisposable resource)
    {
        try
        {
            resource?.Dispose();
        }
        catch (IOException)
        {
        }
    }
}
