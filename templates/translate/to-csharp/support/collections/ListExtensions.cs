using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Bridge.Support;

/// <summary>Java's operations on any .NET list.</summary>
public static class ListExtensions
{
    /// <summary>The indexer, with Java's exception for a bad index.</summary>
    public static T GetAt<T>(this IList<T> list, int index) => list[list is AbstractList<T> ? index : IndexOutOfBoundsException.Check(index, list.Count)];

    /// <summary>Replaces an element and returns the old one. Unlike the indexer, it is allowed during a foreach.</summary>
    public static T SetAt<T>(this IList<T> list, int index, T item)
    {
        if (list is AbstractList<T> own) return own.Set(index, item);
        var old = list[IndexOutOfBoundsException.Check(index, list.Count)];
        if (list is List<T> plain) CollectionsMarshal.AsSpan(plain)[index] = item;
        else list[index] = item;
        return old;
    }

    /// <summary>Removes the element at an index, and returns it.</summary>
    public static T TakeAt<T>(this IList<T> list, int index)
    {
        if (list is AbstractList<T> own) return own.Remove(index);
        var old = list[IndexOutOfBoundsException.Check(index, list.Count)];
        list.RemoveAt(index);
        return old;
    }

    public static void InsertAt<T>(this IList<T> list, int index, T item) =>
        list.Insert(list is AbstractList<T> || (uint)index <= (uint)list.Count ? index : throw new IndexOutOfBoundsException($"Index: {index}, Size: {list.Count}"), item);

    public static bool InsertAll<T>(this IList<T> list, int index, ICollection<T> items)
    {
        var (cursor, copy) = (list.ListIterator(index), items.ToList());
        copy.ForEach(cursor.Add);
        return copy.Count > 0;
    }

    public static int IndexOfElement<T>(this IList<T> list, object item)
    {
        var (sought, at) = (SoughtIn(list, item), 0);
        foreach (var other in list)
        {
            if (Java.Equal(sought, other)) return at;
            at++;
        }
        return -1;
    }

    public static int LastIndexOfElement<T>(this IList<T> list, object item)
    {
        var sought = SoughtIn(list, item);
        return list.ToList().FindLastIndex(other => Java.Equal(sought, other));
    }

    internal static object SoughtIn<T>(IList<T> list, object item) => list is AbstractList<T> own ? own.Sought(item) : item;

    public static IListIterator<T> ListIterator<T>(this IList<T> list, int index = 0) =>
        list is AbstractList<T> own ? own.ListIterator(index) : new IndexIterator<T>(list, index);

    public static void SortStable<T>(this IList<T> list, Comparison<T> order = null) =>
        Rearrange(list, items => Sorting.Stable(items, order));

    public static void ReplaceEach<T>(this IList<T> list, Func<T, T> replace)
    {
        if (list.IsReadOnly) throw new NotSupportedException();
        for (var cursor = list.ListIterator(); cursor.HasNext();) cursor.Set(replace(cursor.Next()));
    }

    /// <summary>A live window on part of a list.</summary>
    public static IList<T> SubList<T>(this IList<T> list, int from, int to)
    {
        if (from < 0 || to > list.Count) throw new IndexOutOfBoundsException(from < 0 ? $"fromIndex = {from}" : $"toIndex = {to}");
        return from > to ? throw new ArgumentException($"fromIndex({from}) > toIndex({to})") : new Window<T>(list, from, to - from);
    }

    /// <summary>Changes a copy of the elements, and writes it back.</summary>
    public static void Rearrange<T>(IList<T> list, Action<T[]> change)
    {
        var (items, at) = (list.ToArray(), 0);
        change(items);
        list.ReplaceEach(_ => items[at++]);
    }

    private sealed class Window<T>(IList<T> list, int from, int size) : AbstractList<T>
    {
        private readonly int outside = list.Count - size;

        public override bool IsReadOnly => list.IsReadOnly;
        public override int Size() => list.Count == outside + size ? size : throw new ConcurrentModificationException();
        public override T Get(int index) => list[At(index)];
        public override T Set(int index, T item) => list.SetAt(At(index), item);
        public override bool Contains(object item) => base.Contains(Sought(item));
        internal override object Sought(object item) => ListExtensions.SoughtIn(list, item);

        public override void Add(int index, T item)
        {
            list.Insert(index == Size() ? from + index : At(index), item);
            size++;
        }

        public override T Remove(int index)
        {
            var old = list.TakeAt(At(index));
            size--;
            return old;
        }

        public override void Clear()
        {
            CheckWritable();
            while (size > 0) Remove(size - 1);
        }

        private int At(int index) => from + IndexOutOfBoundsException.Check(index, Size());
    }
}
