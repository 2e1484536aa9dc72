using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>The algorithms of java.util.Collections.</summary>
public static class Algorithms
{
    public static void Reverse<T>(IList<T> list) => ListExtensions.Rearrange(list, Array.Reverse);

    public static void Swap<T>(IList<T> list, int a, int b) => list.SetAt(a, list.SetAt(b, list[a]));

    public static void Fill<T>(IList<T> list, T item) => list.ReplaceEach(_ => item);

    public static int Frequency<T>(ICollection<T> items, object item) => items.Count(other => Java.Equal(item, other));

    public static bool Disjoint<T, U>(ICollection<T> a, ICollection<U> b) => !b.Any(item => a.Has(item));

    public static bool AddEach<T>(ICollection<T> target, params T[] items) => items.Count(target.AddElement) > 0;

    public static T Max<T>(ICollection<T> items, Comparison<T> order = null) => Extreme(items, order, 1);

    public static T Min<T>(ICollection<T> items, Comparison<T> order = null) => Extreme(items, order, -1);

    public static int BinarySearch<T>(IList<T> list, T key, Comparison<T> order = null) =>
        Sorting.Search(0, list.Count, at => order?.Invoke(list[at], key) ?? Java.Compare(list[at], key));

    public static void Rotate<T>(IList<T> list, int distance)
    {
        var old = list.ToArray();
        for (var i = 0; i < old.Length; i++) list.SetAt(Maths.FloorMod((long)i + distance, old.Length), old[i]);
    }

    /// <summary>Shuffles as Java does, given a source of numbers below a bound.</summary>
    public static void Shuffle<T>(IList<T> list, Func<int, int> below)
    {
        for (var size = list.Count; size > 1; size--) Swap(list, size - 1, below(size));
    }

    public static void Copy<T>(IList<T> target, IList<T> source)
    {
        if (source.Count > target.Count) throw new IndexOutOfBoundsException("Source does not fit in dest");
        for (var i = 0; i < source.Count; i++) target.SetAt(i, source[i]);
    }

    public static bool ReplaceAll<T>(IList<T> list, T old, T replacement)
    {
        var found = list.Has(old);
        list.ReplaceEach(item => Java.Equal(old, item) ? replacement : item);
        return found;
    }

    private static T Extreme<T>(ICollection<T> items, Comparison<T> order, int side) =>
        items.Count == 0
            ? throw new NoSuchElementException()
            : items.Aggregate((best, item) => Math.Sign(order?.Invoke(item, best) ?? Java.Compare(item, best)) == side ? item : best);

    public static int IndexOfSubList<T, U>(IList<T> list, IList<U> part) =>
        Enumerable.Range(0, Math.Max(list.Count - part.Count + 1, 0)).FirstOrDefault(at => Java.SameElements(list.Skip(at).Take(part.Count), part), -1);
}
