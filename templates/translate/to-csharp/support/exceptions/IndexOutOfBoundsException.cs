using System;

namespace Bridge.Support;

[JavaName("java.lang.IndexOutOfBoundsException")]
public class IndexOutOfBoundsException(string message = null) : SystemException(message)
{
    public static int Check(int index, int length) =>
        (uint)index < (uint)length ? index : throw new IndexOutOfBoundsException($"Index {index} out of bounds for length {length}");

    public static void CheckRange(int offset, int count, int length)
    {
        if (offset < 0 || count < 0 || count > length - offset) throw new IndexOutOfBoundsException();
    }

    public static int CheckFromTo(int from, int to, int length) =>
        from >= 0 && from <= to && to <= length ? from : throw new IndexOutOfBoundsException($"Range [{from}, {to}) out of bounds for length {length}");
}
