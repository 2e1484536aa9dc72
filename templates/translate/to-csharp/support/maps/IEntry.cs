namespace Bridge.Support;

/// <summary>A map's entry whatever its key and value are.</summary>
public interface IEntry
{
    (object Key, object Value) Pair { get; }
}

/// <summary>A key with its value. Setting the value writes through to the map.</summary>
[JavaName("java.util.Map$Entry")]
public interface IEntry<K, V> : IEntry
{
    K Key { get; }
    V Value { get; }
    V SetValue(V value);

    (object, object) IEntry.Pair => (Key, Value);
}
