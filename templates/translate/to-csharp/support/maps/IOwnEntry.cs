namespace Bridge.Support;

/// <summary>What a class of the project implements in place of Map.Entry.</summary>
public interface IOwnEntry<K, V> : IEntry<K, V>
{
    K IEntry<K, V>.Key => GetKey();

    V IEntry<K, V>.Value => GetValue();

    K GetKey();

    V GetValue();
}
