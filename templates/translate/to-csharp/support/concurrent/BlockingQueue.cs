using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>A queue that threads share, and can wait on for an element or for room.</summary>
[JavaName("java.util.concurrent.LinkedBlockingQueue")]
public class BlockingQueue<T>(int capacity = int.MaxValue) : AbstractCollection<T>, IQueue<T>
{
    private readonly ArrayDeque<T> items = [];

    public override int Size() => When(() => true, 0, items.Size);
    public override bool Add(T item) => Offer(item) ? true : throw new InvalidOperationException("Queue full");
    public override bool Remove(object item) => When(() => true, 0, () => items.Remove(item));
    public override IIterator<T> Iterator() => Iterators.Over(When(() => true, 0, () => items.ToList()), item => Remove(item));
    public bool Offer(T item) => Offer(item, 0);
    public bool Offer(T item, long millis) => When(() => items.Count < capacity, millis, () => items.Add(item));
    public void Put(T item) => Offer(item, Waiting.Forever);
    public T Poll() => Poll(0);
    public T Poll(long millis) => When(() => items.Count > 0, millis, items.Poll);
    public T Take() => Poll(Waiting.Forever);
    public T Peek() => When(() => true, 0, items.Peek);
    public int RemainingCapacity() => capacity - Size();

    public int DrainTo(ICollection<T> target)
    {
        var moved = 0;
        for (; Poll() is { } item; moved++) target.Add(item);
        return moved;
    }

    private R When<R>(Func<bool> ready, long millis, Func<R> step) => Waiting.When(items, ready, millis, step);

    public BlockingQueue(ICollection<T> others) : this() => AddAll(others);
}
