using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>The buckets of a map that refuses null keys and values.</summary>
public abstract class StrictBuckets<K, V>(int capacity, float loadFactor) : HashMap<K, V>(capacity, loadFactor)
{
    /// <summary>Whether the map may change while it is walked.</summary>
    public virtual bool ToleratesChange => false;

    protected override bool BuildsTrees => false;

    protected internal override V Update(K key, Func<V, V> change, bool removes)
    {
        var value = change(Get(key));
        if (value != null) Store(key, value);
        else if (removes) Remove(key);
        return value;
    }

    protected override void Import(IDictionary<K, V> other) => other.ForEach((key, value) => Store(key, value));
}
