using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>A binary heap, which breaks ties and lists its elements as Java's does.</summary>
[JavaName("java.util.PriorityQueue")]
public class JavaPriorityQueue<T> : AbstractCollection<T>, IQueue<T>
{
    private readonly List<T> heap = [];
    private readonly Comparison<T> order;

    public JavaPriorityQueue() { }
    public JavaPriorityQueue(Comparison<T> order) => this.order = order;

    public JavaPriorityQueue(int capacity, Comparison<T> order = null) : this(order)
    {
        if (capacity < 1) throw new ArgumentException();
    }

    public JavaPriorityQueue(ICollection<T> items) : this((items as JavaPriorityQueue<T>)?.order ?? (items as TreeSet<T>)?.Comparator())
    {
        heap.AddRange(items.Select(Java.NotNull));
        Heapify();
    }

    public Comparison<T> Comparator() => order;
    public override int Size() => heap.Count;
    public override bool Add(T item) => Offer(item);
    public override void Clear() => heap.Clear();
    public virtual T Peek() => heap.Count == 0 ? default : heap[0];
    public virtual T Poll() => heap.Count == 0 ? default : RemoveAt(0);

    public virtual bool Offer(T item)
    {
        if (heap.Count == 0 && order == null) _ = (IComparable)item;
        heap.Add(Java.NotNull(item));
        Rise(heap.Count - 1);
        return true;
    }

    public override bool RemoveIf(Func<T, bool> test)
    {
        var removed = heap.RemoveAll(test.Invoke) > 0;
        Heapify();
        return removed;
    }

    public override IIterator<T> Iterator()
    {
        var (items, size, left) = (Iterators.Over(heap.ToList(), RemoveSame), heap.Count, heap.Count);
        T Next()
        {
            left--;
            return size == heap.Count ? items.Next() : throw new ConcurrentModificationException();
        }
        void Remove()
        {
            items.Remove();
            size--;
        }
        return new Cursor<T>(() => left + heap.Count - size > 0, Next, Remove);
    }

    private void RemoveSame(T item) => RemoveAt(heap.FindIndex(other => item is ValueType ? item.Equals(other) : ReferenceEquals(item, other)));

    private int Compare(int a, int b) => order?.Invoke(heap[a], heap[b]) ?? Java.Compare(heap[a], heap[b]);

    private void Swap(int a, int b) => (heap[a], heap[b]) = (heap[b], heap[a]);

    private void Heapify()
    {
        for (var at = heap.Count / 2 - 1; at >= 0; at--) Sink(at);
    }

    private T RemoveAt(int at)
    {
        var item = heap[at];
        heap[at] = heap[^1];
        heap.RemoveAt(heap.Count - 1);
        if (at < heap.Count && Sink(at) == at) Rise(at);
        return item;
    }

    private void Rise(int at)
    {
        for (; at > 0 && Compare(at, (at - 1) / 2) < 0; at = (at - 1) / 2) Swap(at, (at - 1) / 2);
    }

    private int Sink(int at)
    {
        for (var child = 2 * at + 1; child < heap.Count; child = 2 * at + 1)
        {
            if (child + 1 < heap.Count && Compare(child, child + 1) > 0) child++;
            if (Compare(at, child) <= 0) break;
            Swap(at, child);
            at = child;
        }
        return at;
    }
}
