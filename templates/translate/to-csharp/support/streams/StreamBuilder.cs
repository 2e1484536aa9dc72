using System.Collections.Generic;

namespace Bridge.Support;

[JavaName("java.util.stream.Stream$Builder")]
public sealed class StreamBuilder<T>
{
    private readonly List<T> items = [];

    public IEnumerable<T> Build() => items;

    public StreamBuilder<T> Add(T item)
    {
        items.Add(item);
        return this;
    }
}
