using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>A locked set in the order of arrival, whose iterators walk a copy.</summary>
[JavaName("java.util.concurrent.CopyOnWriteArraySet")]
public class CopyOnWriteArraySet<T>() : AbstractSet<T>
{
    private readonly CopyOnWriteArrayList<T> items = [];

    public CopyOnWriteArraySet(ICollection<T> others) : this() => AddAll(others);

    public override int Size() => items.Count;
    public override IIterator<T> Iterator() => items.Iterator();
    public override bool Add(T item) => items.AddIfAbsent(item);
    public override bool Remove(object item) => items.Remove(item);
    public override bool RemoveIf(System.Func<T, bool> test) => items.RemoveIf(test);
}
