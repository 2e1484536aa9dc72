using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>Lists that cannot grow, or cannot change at all.</summary>
public static class Lists
{
    /// <summary>Arrays.asList: a list that writes through to its array.</summary>
    public static IList<T> Over<T>(params T[] items) => new Fixed<T>(Java.NotNull(items));

    public static IList<T> Empty<T>() => new Fixed<T>([]);

    public static IList<T> Singleton<T>(T item) => new Single<T>(item);

    public static IList<T> Of<T>(params T[] items) => CopyOf(items);

    public static IList<T> CopyOf<T>(IEnumerable<T> items) => new Immutable<T>(Over(items.Select(Java.NotNull).ToArray()));

    public static IList<T> Unmodifiable<T>(IList<T> items) => new ReadOnly<T>(Java.NotNull(items));

    public static IList<T> Copies<T>(int count, T item) =>
        count < 0 ? throw new ArgumentException($"List length = {count}") : Unmodifiable(Enumerable.Repeat(item, count).ToList());

    /// <summary>Checks the capacity of a new list as Java does.</summary>
    public static int Capacity(int capacity) =>
        capacity < 0 ? throw new ArgumentException($"Illegal Capacity: {capacity}") : capacity;

    private sealed class Fixed<T>(T[] items) : AbstractList<T>
    {
        public override int Size() => items.Length;
        public override T Get(int index) => items[Checked(index)];

        public override T Set(int index, T item)
        {
            (item, items[index]) = (items[Checked(index)], item);
            return item;
        }

        private int Checked(int index) =>
            (uint)index < (uint)items.Length ? index : throw new ArrayIndexOutOfBoundsException($"Index {index} out of bounds for length {items.Length}");
    }

    private sealed class Single<T>(T only) : AbstractList<T>
    {
        public override int Size() => 1;
        public override T Get(int index) => index == 0 ? only : throw new IndexOutOfBoundsException($"Index: {index}, Size: 1");

        // Sorting and reversing write the element back, which Java allows.
        public override T Set(int index, T item) => Java.Equal(Get(index), item) ? only : throw new NotSupportedException();
    }

    private class ReadOnly<T>(IList<T> items) : AbstractList<T>
    {
        public override bool IsReadOnly => true;
        public override int Size() => items.Count;
        public override T Get(int index) => items.GetAt(index);
        public override IIterator<T> Iterator() => Iterators.ReadOnly(items.Iterator());
        public override bool Contains(object item) => base.Contains(Sought(item));
        internal override object Sought(object item) => ListExtensions.SoughtIn(items, item);
    }

    private sealed class Immutable<T>(IList<T> items) : ReadOnly<T>(items)
    {
        internal override object Sought(object item) => Java.NotNull(item);

        public override T Get(int index) =>
            Count is 1 or 2 && (uint)index >= (uint)Count ? throw new IndexOutOfBoundsException($"Index: {index} Size: {Count}") : base.Get(index);
    }
}
