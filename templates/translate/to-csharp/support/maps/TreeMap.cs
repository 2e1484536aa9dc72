using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>A map in the order of its keys. Its ranges and its reverse are live views of the same entries.</summary>
[JavaName("java.util.TreeMap")]
public class TreeMap<K, V> : AbstractMap<K, V>
{
    private sealed record Bound(K Key, bool Inclusive);

    private readonly SkipList<K, V> entries;
    private readonly Bound low, high;
    private readonly bool descending, readOnly;

    public TreeMap() : this((Comparison<K>)null) { }
    public TreeMap(Comparison<K> order) => entries = new(order);
    public TreeMap(IDictionary<K, V> other) : this() => PutAll(other);
    public TreeMap(TreeMap<K, V> other, Comparison<K> order) : this(order) => PutAll(other);

    private TreeMap(TreeMap<K, V> whole, Bound low, Bound high, bool descending, bool readOnly = false) =>
        (entries, this.low, this.high, this.descending, this.readOnly) = (whole.entries, low, high, descending, readOnly || whole.readOnly);

    public override bool IsReadOnly => readOnly;
    public override int Size() => low == null && high == null ? entries.Count : EntrySet().Count(_ => true);
    public override bool IsEmpty() => End(first: true) == null;
    public override ISet<IEntry<K, V>> EntrySet() => new EntryView(this, Walk);
    public override ISet<K> KeySet() => NavigableKeySet();

    public override V Put(K key, V value) =>
        Atomically(() => InRange(key) ? entries.Put(key, value) : throw new ArgumentException("key out of range"));

    public override V Remove(object key) => Taken((SkipList<K, V>.Node)Find(key)) is { } entry ? entry.Value : default;
    public virtual object Clone() => Copy(this);

    /// <summary>A copy that keeps the order.</summary>
    public static TreeMap<K, V> Copy(TreeMap<K, V> other) => new(other, other.Comparator());

    public Comparison<K> Comparator() => descending ? (a, b) => entries.Compare(b, a) : entries.Order;
    public TreeSet<K> NavigableKeySet() => TreeSet<K>.KeysOf(this);
    public TreeSet<K> DescendingKeySet() => DescendingMap().NavigableKeySet();
    public TreeMap<K, V> DescendingMap() => new(this, low, high, !descending);
    public TreeMap<K, V> Unmodifiable() => new(this, low, high, descending, readOnly: true);

    public K FirstKey() => (End(first: true) ?? throw new NoSuchElementException()).Key;
    public K LastKey() => (End(first: false) ?? throw new NoSuchElementException()).Key;
    public IEntry<K, V> FirstEntry() => Snapshot(End(first: true));
    public IEntry<K, V> LastEntry() => Snapshot(End(first: false));
    public IEntry<K, V> PollFirstEntry() => Taken(End(first: true));
    public IEntry<K, V> PollLastEntry() => Taken(End(first: false));
    public IEntry<K, V> LowerEntry(K key) => Snapshot(Near(key, after: false, inclusive: false));
    public IEntry<K, V> FloorEntry(K key) => Snapshot(Near(key, after: false, inclusive: true));
    public IEntry<K, V> CeilingEntry(K key) => Snapshot(Near(key, after: true, inclusive: true));
    public IEntry<K, V> HigherEntry(K key) => Snapshot(Near(key, after: true, inclusive: false));
    public K LowerKey(K key) => KeyOf(LowerEntry(key));
    public K FloorKey(K key) => KeyOf(FloorEntry(key));
    public K CeilingKey(K key) => KeyOf(CeilingEntry(key));
    public K HigherKey(K key) => KeyOf(HigherEntry(key));

    public TreeMap<K, V> HeadMap(K to, bool inclusive = false) => Range(null, Checked(to, inclusive, "toKey"));
    public TreeMap<K, V> TailMap(K from, bool inclusive = true) => Range(Checked(from, inclusive, "fromKey"), null);
    public TreeMap<K, V> SubMap(K from, K to) => SubMap(from, true, to, false);

    public TreeMap<K, V> SubMap(K from, bool fromInclusive, K to, bool toInclusive)
    {
        var range = Range(Checked(from, fromInclusive, "fromKey"), Checked(to, toInclusive, "toKey"));
        return entries.Compare(range.low.Key, range.high.Key) > 0 ? throw new ArgumentException("fromKey > toKey") : range;
    }

    internal ISet<K> PlainKeySet() => base.KeySet();

    private static K KeyOf(IEntry<K, V> entry) => entry == null ? default : entry.Key;

    protected internal override IEntry<K, V> Find(object key)
    {
        if (entries.Order == null) Java.NotNull(key);
        return entries.Count > 0 && InRange((K)key) ? entries.Find((K)key) : null;
    }

    private static IEntry<K, V> Snapshot(IEntry<K, V> entry) => entry == null ? null : new SimpleImmutableEntry<K, V>(entry);

    private IEntry<K, V> Taken(SkipList<K, V>.Node node)
    {
        if (readOnly) throw new NotSupportedException();
        if (node != null) entries.Remove(node);
        return Snapshot(node);
    }

    private TreeMap<K, V> Range(Bound from, Bound to) =>
        new(this, (descending ? to : from) ?? low, (descending ? from : to) ?? high, descending);

    private Bound Checked(K key, bool inclusive, string name)
    {
        entries.Compare(key, key);
        return Beyond(key, low, -1, !inclusive) || Beyond(key, high, 1, !inclusive) ? throw new ArgumentException($"{name} out of range") : new(key, inclusive);
    }

    private bool Beyond(K key, Bound bound, int side, bool closed = false) =>
        bound != null && Math.Sign(entries.Compare(key, bound.Key)) is var order && (order == side || (order == 0 && !bound.Inclusive && !closed));

    private bool InRange(K key) => !Beyond(key, low, -1) && !Beyond(key, high, 1);

    private SkipList<K, V>.Node Within(SkipList<K, V>.Node node) => node != null && InRange(node.Key) ? node : null;

    private SkipList<K, V>.Node End(bool first) => Within(first != descending
        ? low == null ? entries.Lowest : entries.Above(low.Key, low.Inclusive)
        : high == null ? entries.Highest : entries.Below(high.Key, high.Inclusive));

    private SkipList<K, V>.Node Near(K key, bool after, bool inclusive) => after != descending
        ? Beyond(key, low, -1) ? End(first: after) : Within(entries.Above(key, inclusive))
        : Beyond(key, high, 1) ? End(first: after) : Within(entries.Below(key, inclusive));

    private IIterator<IEntry<K, V>> Walk()
    {
        var (next, last, expected) = (End(first: true), (SkipList<K, V>.Node)null, entries.Changes);
        IEntry<K, V> Next()
        {
            last = next ?? throw new NoSuchElementException();
            if (entries.Changes != expected) throw new ConcurrentModificationException();
            next = Within(descending ? last.Behind : last.Ahead[0]);
            return readOnly ? Snapshot(last) : last;
        }
        void Remove()
        {
            if (entries.Changes != expected) throw new ConcurrentModificationException();
            Taken(last ?? throw new InvalidOperationException());
            (last, expected) = (null, entries.Changes);
        }
        return new Cursor<IEntry<K, V>>(() => next != null, Next, Remove);
    }

    protected internal override V Update(K key, Func<V, V> change, bool removes) => base.Update(key, old =>
    {
        var (before, value) = (entries.Changes, change(old));
        return before == entries.Changes ? value : throw new ConcurrentModificationException();
    }, removes);
}
