using System.Collections.Generic;

namespace Bridge.Support;

[JavaName("java.util.Vector")]
public class JavaVector<T>(ICollection<T> items) : SynchronizedList<T>(new List<T>(items))
{
    public JavaVector() : this([]) { }

    public virtual T FirstElement() => Locked(() => IsEmpty() ? throw new NoSuchElementException() : Get(0));
    public virtual T LastElement() => Locked(() => IsEmpty() ? throw new NoSuchElementException() : Get(Count - 1));
    public virtual IEnumeration<T> Elements() => new Enumeration<T>(ByIndex());
    public virtual object Clone() => new JavaVector<T>(this);

    public virtual T ElementAt(int index) => Locked(() => Get(Existing(index)));
    public virtual void SetElementAt(T item, int index) => Locked(() => Set(Existing(index), item));
    public virtual void RemoveElementAt(int index) => Locked(() => Remove(Existing(index)));

    public override void Add(int index, T item)
    {
        lock (this) base.Add(index > Count ? throw new ArrayIndexOutOfBoundsException($"{index} > {Count}") : index, item);
    }

    public virtual void SetSize(int size)
    {
        lock (this)
        {
            while (Count > size) Remove(Count - 1);
            while (Count < size) Add(default);
        }
    }

    protected override int Checked(int index) =>
        (uint)index < (uint)Count ? index : throw new ArrayIndexOutOfBoundsException(index);

    private int Existing(int index) => index < Count ? index : throw new ArrayIndexOutOfBoundsException($"{index} >= {Count}");

    private IEnumerable<T> ByIndex()
    {
        for (var i = 0; i < Count; i++) yield return Get(i);
    }
}
