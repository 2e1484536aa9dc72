using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>java.util.Arrays.</summary>
public static class Arrays
{
    public static string ToString(Array items) => items == null ? "null" : Java.Listed(items);

    public static string DeepToString(Array items) =>
        items == null ? "null" : Java.Listed(items.Cast<object>().Select(item => item is Array inner ? DeepToString(inner) : item));

    public static bool AreEqual(Array a, Array b) => a == b || (a != null && b != null && Java.SameElements(a, b));

    public static bool DeepEquals(object a, object b) =>
        a is Array x && b is Array y
            ? x.Length == y.Length && x.Cast<object>().Zip(y.Cast<object>(), DeepEquals).All(same => same)
            : Java.Equal(a, b);

    public static int DeepHashCode(Array items) =>
        Java.HashInOrder(items?.Cast<object>().Select(item => item is Array inner ? DeepHashCode(inner) : item));

    public static T[] CopyOf<T>(T[] items, int length) =>
        length < 0 ? throw new NegativeArraySizeException(Java.Str(length)) : CopyOfRange(items, 0, length);

    public static T[] CopyOfRange<T>(T[] items, int from, int to)
    {
        if (from > to) throw new ArgumentException($"{from} > {to}");
        var copy = (T[])Array.CreateInstanceFromArrayType(items.GetType(), to - from);
        Copy(items, from, copy, 0, Math.Min(to, items.Length) - from);
        return copy;
    }

    /// <summary>System.arraycopy.</summary>
    public static void Copy(object source, int from, object target, int to, int count)
    {
        var (read, written) = ((Array)source, (Array)target);
        if (from < 0 || to < 0 || count < 0 || from > read.Length - count || to > written.Length - count)
        {
            static string Shown(Array items) => $"{(items.GetType().GetElementType().IsPrimitive ? JavaNames.Simple(items.GetType())[..^2] : "object array")}[{items.Length}]";
            throw new ArrayIndexOutOfBoundsException("arraycopy: " + (
                from < 0 ? $"source index {from} out of bounds for {Shown(read)}"
                : to < 0 ? $"destination index {to} out of bounds for {Shown(written)}"
                : count < 0 ? $"length {count} is negative"
                : from > read.Length - count ? $"last source index {(long)from + count} out of bounds for {Shown(read)}"
                : $"last destination index {(long)to + count} out of bounds for {Shown(written)}"));
        }
        Array.Copy(read, from, written, to, count);
    }

    public static void Fill<T>(T[] items, int from, int to, T value) => Array.Fill(items, value, from, Count(items, from, to));

    public static void SetAll<T>(T[] items, Func<int, T> make)
    {
        for (var i = 0; i < items.Length; i++) items[i] = make(i);
    }

    public static void Sort<T>(T[] items, Comparison<T> order = null) => Sort(items, 0, items.Length, order);

    public static void Sort<T>(T[] items, int from, int to, Comparison<T> order = null)
    {
        // A copy, as a span cannot be laid over an array of a derived type.
        var range = new ReadOnlySpan<T>(items, from, Count(items, from, to)).ToArray();
        Sorting.Stable(range, order);
        Array.Copy(range, 0, items, from, range.Length);
    }

    public static int BinarySearch<T>(T[] items, T key, Comparison<T> order = null) =>
        BinarySearch(items, 0, items.Length, key, order);

    public static int BinarySearch<T>(T[] items, int from, int to, T key, Comparison<T> order = null) =>
        Sorting.Search(from, from + Count(items, from, to), at => order?.Invoke(items[at], key) ?? Java.Compare(items[at], key));

    public static int Mismatch<T>(T[] a, T[] b)
    {
        var at = 0;
        while (at < a.Length && at < b.Length && Java.Equal(a[at], b[at])) at++;
        return at == a.Length && at == b.Length ? -1 : at;
    }

    public static int Compare<T>(T[] a, T[] b) =>
        Mismatch(a, b) is var at && at >= 0 && at < a.Length && at < b.Length ? Java.Compare(a[at], b[at]) : a.Length - b.Length;

    public static IEnumerable<T> Stream<T>(T[] items, int from, int to) => items.Skip(from).Take(Count(items, from, to));

    private static int Count(Array items, int from, int to)
    {
        if (from > to) throw new ArgumentException($"fromIndex({from}) > toIndex({to})");
        return from < 0 || to > items.Length ? throw new ArrayIndexOutOfBoundsException(from < 0 ? from : to) : to - from;
    }

    /// <summary>Replaces each element by the running result up to it.</summary>
    public static void Prefix<T>(T[] items, Func<T, T, T> combine)
    {
        for (var i = 1; i < items.Length; i++) items[i] = combine(items[i - 1], items[i]);
    }
}
