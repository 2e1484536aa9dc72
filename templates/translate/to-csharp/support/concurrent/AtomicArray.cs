using System.Linq;

namespace Bridge.Support;

/// <summary>AtomicIntegerArray and AtomicLongArray.</summary>
public sealed class AtomicArray<T>(int length) where T : System.Numerics.IBinaryInteger<T>
{
    private readonly AtomicNumber<T>[] cells = [.. Enumerable.Range(0, length).Select(_ => new AtomicNumber<T>())];

    public int Length => cells.Length;

    public AtomicNumber<T> this[int index] => cells.GetAt(index);

    public override string ToString() => Java.Listed(cells);
}
