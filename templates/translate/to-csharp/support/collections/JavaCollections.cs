using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>Java's operations on any .NET sequence or collection.</summary>
public static class JavaCollections
{
    public static IIterator<T> Iterator<T>(this IEnumerable<T> items) => items switch
    {
        IIterable<T> iterable => iterable.Iterator(),
        IList<T> list => new IndexIterator<T>(list, 0),
        ICollection<T> collection => Iterators.Over(collection.ToList(), item => collection.Remove(item)),
        _ => Iterators.Over(items),
    };

    public static void ForEach<T>(this IEnumerable<T> items, Action<T> action)
    {
        foreach (var item in items) action(item);
    }

    /// <summary>Adds, and says whether the collection changed.</summary>
    public static bool AddElement<T>(this ICollection<T> items, T item)
    {
        if (items is AbstractCollection<T> own) return own.Add(item);
        var before = items.Count;
        items.Add(item);
        return items.Count != before;
    }

    /// <summary>Contains, by Java's equality.</summary>
    public static bool Has<T>(this ICollection<T> items, object item) =>
        items is AbstractCollection<T> own ? own.Contains(item) : items.Any(other => Java.Equal(item, other));

    /// <summary>Removes the first element that is equal by Java's rules.</summary>
    public static bool RemoveElement<T>(this ICollection<T> items, object item) => Adapt(items).Remove(item);

    public static bool AddAll<T>(this ICollection<T> items, ICollection<T> more) => Adapt(items).AddAll(more);

    public static bool RemoveIf<T>(this ICollection<T> items, Func<T, bool> test) 
    {
        if (items is not List<T> list) return Adapt(items).RemoveIf(test);
        // The test may read the list or throw, so nothing moves until it has seen every element.
        var (doomed, next) = (new List<bool>(list.Count), 0);
        foreach (var item in list) doomed.Add(test(item));
        return list.RemoveAll(_ => doomed[next++]) > 0;
    }

    public static bool ContainsAll<T, U>(this ICollection<T> items, ICollection<U> others) =>
        others.All(other => items.Has(other));

    public static bool RemoveEvery<T, U>(this ICollection<T> items, ICollection<U> others) =>
        items is ISet<T> && !items.IsReadOnly && items.Count > others.Count
            ? others.ToList().Count(other => items.RemoveElement(other)) > 0
            : items.RemoveIf(item => others.Has(item));

    public static bool RetainAll<T, U>(this ICollection<T> items, ICollection<U> others) =>
        items.RemoveIf(item => !others.Has(item));

    /// <summary>The elements, in <paramref name="target"/> if they fit and else in a new array of its type.</summary>
    public static U[] CopyInto<T, U>(this ICollection<T> items, U[] target)
    {
        var all = items.ToList();
        if (target.Length < all.Count) target = (U[])Array.CreateInstanceFromArrayType(target.GetType(), all.Count);
        for (var i = 0; i < all.Count; i++) target[i] = all[i] is IRetypable ? Views.Cast<U>(all[i]) : (U)(object)all[i];
        if (target.Length > all.Count) target[all.Count] = default;
        return target;
    }

    public static U[] CopyInto<T, U>(this ICollection<T> items, Func<int, U[]> create) => items.CopyInto(create(items.Count));

    private static AbstractCollection<T> Adapt<T>(ICollection<T> items) =>
        items as AbstractCollection<T> ?? new Adapter<T>(items);

    private sealed class Adapter<T>(ICollection<T> items) : AbstractCollection<T>
    {
        public override int Size() => items.Count;
        public override IIterator<T> Iterator() => items.Iterator();
        public override bool Add(T item) => items.AddElement(item);
    }
}
