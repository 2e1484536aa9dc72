using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>A .NET list that is defined by Java's operations.</summary>
[JavaName("java.util.AbstractList")]
public abstract class AbstractList<T> : AbstractCollection<T>, IList<T>, IJavaList
{
    public T this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    public abstract T Get(int index);
    public virtual T Set(int index, T item) => throw new NotSupportedException();
    public virtual void Add(int index, T item) => throw new NotSupportedException();
    public virtual T Remove(int index) => throw new NotSupportedException();
    public virtual IListIterator<T> ListIterator(int index) => new IndexIterator<T>(this, index);
    public override IIterator<T> Iterator() => ListIterator(0);

    public override bool Add(T item)
    {
        Add(Size(), item);
        return true;
    }

    /// <summary>What a search looks for. The lists of List.of refuse null.</summary>
    internal virtual object Sought(object item) => item;

    public void Insert(int index, T item) => Add(index, item);
    public void RemoveAt(int index) => Remove(index);
    public int IndexOf(T item) => this.IndexOfElement(item);

    public override bool Equals(object other) => this.JavaEquals(other);
    public override int GetHashCode() => Java.HashInOrder(this);
}
