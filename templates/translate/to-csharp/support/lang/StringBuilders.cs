using System;
using System.Text;

namespace Bridge.Support;

/// <summary>The members of Java's StringBuilder that take ranges or differ at the edges.</summary>
public static class StringBuilders
{
    public static StringBuilder Delete(this StringBuilder text, int start, int end) => text.ReplaceRange(start, end, "");

    public static StringBuilder DeleteCharAt(this StringBuilder text, int index) => text.Remove(Checked(text, index), 1);

    public static StringBuilder ReplaceRange(this StringBuilder text, int start, int end, string replacement)
    {
        end = Math.Min(end, text.Length);
        if (start < 0 || start > end) throw new StringIndexOutOfBoundsException($"start {start}, end {end}, length {text.Length}");
        return text.Remove(start, end - start).Insert(start, Java.NotNull(replacement));
    }

    public static StringBuilder AppendRange(this StringBuilder text, string part, int start, int end) =>
        text.Append(Java.Str(part), start, end - start);

    public static string Substring(this StringBuilder text, int start, int end) =>
        start < 0 || start > end || end > text.Length
            ? throw new StringIndexOutOfBoundsException($"start {start}, end {end}, length {text.Length}")
            : text.ToString(start, end - start);

    public static string Substring(this StringBuilder text, int start) => text.Substring(start, text.Length);

    public static char CharAt(StringBuilder text, int index) => text[Checked(text, index)];

    public static void SetCharAt(this StringBuilder text, int index, char letter) => text[Checked(text, index)] = letter;

    /// <summary>Reverses in place, keeping each surrogate pair in order.</summary>
    public static StringBuilder Reverse(this StringBuilder text)
    {
        var letters = text.ToString().ToCharArray();
        Array.Reverse(letters);
        for (var i = 0; i + 1 < letters.Length; i++)
        {
            if (!char.IsSurrogatePair(letters[i + 1], letters[i])) continue;
            (letters[i], letters[i + 1]) = (letters[i + 1], letters[i]);
            i++;
        }
        return text.Clear().Append(letters);
    }

    private static int Checked(StringBuilder text, int index) =>
        (uint)index < (uint)text.Length ? index : throw new StringIndexOutOfBoundsException($"index {index}, length {text.Length}");

    /// <summary>A call on a StringBuffer, whose methods are synchronised.</summary>
    public static R Locked<R>(StringBuilder buffer, Func<StringBuilder, R> call)
    {
        lock (Java.NotNull(buffer)) return call(buffer);
    }

    /// <summary>An offset to insert at, with Java's message if it is bad.</summary>
    public static int Offset(StringBuilder text, int offset) =>
        (uint)offset <= (uint)text.Length ? offset : throw new StringIndexOutOfBoundsException($"offset {offset}, length {text.Length}");

    public static void SetLength(StringBuilder text, int length) => text.Length = length < 0 ? throw new StringIndexOutOfBoundsException(length) : length;
}
