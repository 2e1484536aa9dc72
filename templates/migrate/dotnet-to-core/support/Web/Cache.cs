using System.Collections;
using System.Collections.Concurrent;
using System.IO;
using System.Linq;

namespace System.Web.Caching;

public enum CacheItemPriority { Low = 1, BelowNormal, Normal, AboveNormal, High, NotRemovable, Default = Normal }

public enum CacheItemRemovedReason { Removed = 1, Expired, Underused, DependencyChanged }

public delegate void CacheItemRemovedCallback(string key, object value, CacheItemRemovedReason reason);

public class CacheDependency(string[] filenames)
{
    private readonly DateTime[] _written = [.. filenames.Select(File.GetLastWriteTimeUtc)];

    public CacheDependency(string filename) : this([filename]) { }

    public bool HasChanged => !_written.SequenceEqual(filenames.Select(File.GetLastWriteTimeUtc));
}

/// <summary>It is the service's own, so the old system's writes do not clear it. An item expires when it is next looked at.</summary>
public sealed class Cache : IEnumerable
{
    public static readonly DateTime NoAbsoluteExpiration = DateTime.MaxValue;
    public static readonly TimeSpan NoSlidingExpiration = TimeSpan.Zero;

    private readonly ConcurrentDictionary<string, Entry> _entries = new();

    public int Count => _entries.Count;
    public long EffectivePercentagePhysicalMemoryLimit => 100;
    public long EffectivePrivateBytesLimit => GC.GetGCMemoryInfo().TotalAvailableMemoryBytes;
    public object this[string key] { get => Get(key); set => Insert(key, value); }

    public object Get(string key)
    {
        if (!_entries.TryGetValue(key, out Entry entry))
            return null;
        if (entry.Until <= DateTime.UtcNow || entry.Dependency?.HasChanged == true)
        {
            Remove(key, entry.Until <= DateTime.UtcNow ? CacheItemRemovedReason.Expired : CacheItemRemovedReason.DependencyChanged);
            return null;
        }
        if (entry.Sliding != NoSlidingExpiration)
            entry.Until = DateTime.UtcNow + entry.Sliding;
        return entry.Value;
    }

    public void Insert(string key, object value) => Insert(key, value, null);

    public void Insert(string key, object value, CacheDependency dependencies) => Insert(key, value, dependencies, NoAbsoluteExpiration, NoSlidingExpiration);

    public void Insert(string key, object value, CacheDependency dependencies, DateTime absoluteExpiration, TimeSpan slidingExpiration) =>
        Insert(key, value, dependencies, absoluteExpiration, slidingExpiration, CacheItemPriority.Normal, null);

    public void Insert(string key, object value, CacheDependency dependencies, DateTime absoluteExpiration, TimeSpan slidingExpiration, CacheItemPriority priority, CacheItemRemovedCallback onRemoveCallback)
    {
        ArgumentNullException.ThrowIfNull(value);
        Remove(key);
        DateTime until = slidingExpiration == NoSlidingExpiration ? absoluteExpiration.ToUniversalTime() : DateTime.UtcNow + slidingExpiration;
        _entries[key] = new Entry(value, dependencies, slidingExpiration, onRemoveCallback) { Until = until };
    }

    public object Add(string key, object value, CacheDependency dependencies, DateTime absoluteExpiration, TimeSpan slidingExpiration, CacheItemPriority priority, CacheItemRemovedCallback onRemoveCallback)
    {
        object present = Get(key);
        if (present == null)
            Insert(key, value, dependencies, absoluteExpiration, slidingExpiration, priority, onRemoveCallback);
        return present;
    }

    public object Remove(string key) => Remove(key, CacheItemRemovedReason.Removed);

    public IDictionaryEnumerator GetEnumerator() => new Hashtable(_entries.ToArray().Where(it => Get(it.Key) != null).ToDictionary(it => it.Key, it => it.Value.Value)).GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    private object Remove(string key, CacheItemRemovedReason reason)
    {
        if (_entries.TryRemove(key, out Entry entry))
            entry.OnRemoved?.Invoke(key, entry.Value, reason);
        return entry?.Value;
    }

    private sealed record Entry(object Value, CacheDependency Dependency, TimeSpan Sliding, CacheItemRemovedCallback OnRemoved)
    {
        public DateTime Until { get; set; }
    }
}
