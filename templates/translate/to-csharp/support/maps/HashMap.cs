using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;

namespace Bridge.Support;

/// <summary>A map that admits null, compares keys as Java does and lists them in the order of Java's buckets.</summary>
[JavaName("java.util.HashMap")]
public class HashMap<K, V> : AbstractMap<K, V>
{
    private readonly float loadFactor;
    private Node[] buckets;
    private int firstLength;
    private int size;
    private Dictionary<int, BucketTree<Node>> trees;
    private bool isRemovingInWalk;

    public HashMap(int capacity = 16, float loadFactor = 0.75f)
    {
        if (capacity < 0) throw new ArgumentException($"Illegal initial capacity: {capacity}");
        if (!(loadFactor > 0)) throw new ArgumentException($"Illegal load factor: {Java.Str(loadFactor)}");
        (firstLength, this.loadFactor) = (LengthFor(capacity), loadFactor);
    }

    public HashMap(IDictionary<K, V> other) : this(0) => Import(other);

    /// <summary>Counts the changes that an iterator must not outlive.</summary>
    protected int Changes { get; set; }

    protected Node[] Buckets => buckets ?? [];
    protected virtual bool BuildsTrees => true;

    public override int Size() => size;
    public override ISet<IEntry<K, V>> EntrySet() => new EntryView(this, Walk);
    public override void PutAll(IDictionary<K, V> other) => Import(other);
    public override V Put(K key, V value) => Store(key, value);
    public override V PutIfAbsent(K key, V value) => Read(key, default) ?? Store(key, value);
    public override V Remove(object key) => Lookup(key) is { } node ? Unlink(node).Value : default;
    public virtual object Clone() => new HashMap<K, V>(this);

    public override void Clear()
    {
        Array.Clear(Buckets);
        trees = null;
        size = 0;
        Changes++;
    }

    internal override K Reserve(K key)
    {
        if (IsFull) Grow();
        if (Lookup(key) is { } node) return node.Key;
        Added(Link(key, default, atHead: true));
        return key;
    }

    protected internal override IEntry<K, V> Find(object key) => Lookup(key);

    protected override V Read(object key, V otherwise) => Lookup(key) is { } node ? Used(node).Value : otherwise;

    // Unlike Put, these operations grow the table beforehand and put a new key at the head of its bucket.
    protected internal override V Update(K key, Func<V, V> change, bool removes)
    {
        if (IsFull) Grow();
        var (node, before) = (Lookup(key), Changes);
        var value = change(node == null ? default : node.Value);
        if (Changes != before) throw new ConcurrentModificationException();
        if (value == null)
        {
            if (node != null && removes) Unlink(node);
        }
        else if (node != null) Used(node).SetValue(value);
        else Added(Link(key, value, atHead: true));
        return value;
    }

    protected virtual int HashOf(object key) => Java.Hash(key) is var hash ? hash ^ (hash >>> 16) : 0;
    protected virtual bool Same(object a, object b) => Java.Equal(a, b);
    protected virtual int BucketOf(int hash, int length) => hash & (length - 1);
    protected virtual Node Used(Node node) => node;
    protected virtual void Added(Node node) { }
    protected virtual Node First() => FirstFrom(0);
    protected virtual Node After(Node node) => node.Next ?? FirstFrom(BucketOf(node.Hash, buckets.Length) + 1);

    protected virtual V Store(K key, V value)
    {
        if (Lookup(key) is { } node) return Used(node).SetValue(value);
        node = Link(key, value, atHead: false);
        if (IsFull) Grow();
        Added(node);
        return default;
    }

    protected virtual void Import(IDictionary<K, V> other)
    {
        if (buckets == null && other.Count > 0) firstLength = Math.Max(firstLength, LengthFor((int)(other.Count / loadFactor + 1)));
        while (buckets != null && other.Count > (int)(buckets.Length * loadFactor)) Grow();
        foreach (var (key, value) in other) Store(key, value);
    }

    protected Node Lookup(object key)
    {
        var hash = HashOf(key);
        var node = buckets?[BucketOf(hash, buckets.Length)];
        while (node != null && !(node.Hash == hash && Same(key, node.Key))) node = node.Next;
        return node;
    }

    protected Node Link(K key, V value, bool atHead)
    {
        buckets ??= new Node[firstLength];
        var node = new Node(key, value, HashOf(key));
        var bucket = BucketOf(node.Hash, buckets.Length);
        size++;
        Changes++;
        if (trees?.GetValueOrDefault(bucket) is { } tree)
        {
            var parent = tree.Add(node);
            (node.Next, parent.Next) = (parent.Next, node);
            MoveToHead(tree.Root);
        }
        else if (Place(buckets, node, atHead) >= (atHead ? 7 : 8) && int.IsPow2(buckets.Length))
        {
            if (buckets.Length < 64) Grow();
            else if (BuildsTrees) Plant(bucket);
        }
        return node;
    }

    protected virtual Node Unlink(Node node)
    {
        var bucket = Cut(node);
        size--;
        Changes++;
        if (trees?.GetValueOrDefault(bucket) is not { } tree) return node;
        if (buckets[bucket] == null || !isRemovingInWalk && tree.IsTooSmall)
        {
            trees.Remove(bucket);
            return node;
        }
        tree.Remove(node);
        if (!isRemovingInWalk) MoveToHead(tree.Root);
        return node;
    }

    protected virtual void Grow()
    {
        var (length, crowded) = (buckets.Length, trees ?? []);
        Rebuild(length * 2, Buckets.SelectMany(Chain).Select(node => (node, false)));
        trees = null;
        foreach (var (bucket, tree) in crowded)
        {
            foreach (var half in new[] { bucket, bucket + length }.Where(half => Chain(buckets[half]).Count() > 6))
            {
                if (buckets[half ^ length] == null) (trees ??= [])[half] = tree;
                else Plant(half);
            }
        }
    }

    /// <summary>Moves the nodes to a new table in the given order, each to the head or the tail of its bucket.</summary>
    protected void Rebuild(int length, IEnumerable<(Node Node, bool AtHead)> moves)
    {
        var table = new Node[length];
        foreach (var (node, atHead) in moves.ToList()) Place(table, node, atHead);
        buckets = table;
    }

    protected static IEnumerable<Node> Chain(Node node)
    {
        for (; node != null; node = node.Next) yield return node;
    }

    protected static int LengthFor(int capacity) => (int)BitOperations.RoundUpToPowerOf2((uint)Math.Clamp(capacity, 1, 1 << 30));

    private bool IsFull => buckets != null && size > (int)(buckets.Length * loadFactor);

    // Returns how many nodes the bucket held.
    private int Place(Node[] table, Node node, bool atHead)
    {
        ref var head = ref table[BucketOf(node.Hash, table.Length)];
        ref var tail = ref head;
        var others = 0;
        for (; tail != null; others++) tail = ref tail.Next;
        node.Next = atHead ? head : null;
        (atHead ? ref head : ref tail) = node;
        return others;
    }

    // Returns the node's bucket.
    private int Cut(Node node)
    {
        var bucket = BucketOf(node.Hash, buckets.Length);
        ref var link = ref buckets[bucket];
        while (link != node) link = ref link.Next;
        link = node.Next;
        return bucket;
    }

    private void MoveToHead(Node node)
    {
        var bucket = Cut(node);
        (node.Next, buckets[bucket]) = (buckets[bucket], node);
    }

    private void Plant(int bucket)
    {
        var tree = (trees ??= [])[bucket] = new BucketTree<Node>((a, b) => a.Hash != b.Hash ? a.Hash.CompareTo(b.Hash)
            : a.Key is IComparable && a.Key.GetType() == b.Key?.GetType() ? Java.Compare(a.Key, b.Key) : 0);
        foreach (var node in Chain(buckets[bucket])) tree.Add(node);
        MoveToHead(tree.Root);
    }

    private Node FirstFrom(int bucket)
    {
        while (bucket < Buckets.Length && buckets[bucket] == null) bucket++;
        return bucket < Buckets.Length ? buckets[bucket] : null;
    }

    private IIterator<IEntry<K, V>> Walk()
    {
        var (next, last, expected) = (First(), (Node)null, Changes);
        IEntry<K, V> Next()
        {
            if (Changes != expected) throw new ConcurrentModificationException();
            last = next ?? throw new NoSuchElementException();
            next = After(last);
            return last;
        }
        void Remove()
        {
            if (last == null) throw new InvalidOperationException();
            if (Changes != expected) throw new ConcurrentModificationException();
            isRemovingInWalk = true;
            Unlink(last);
            isRemovingInWalk = false;
            (last, expected) = (null, Changes);
        }
        return new Cursor<IEntry<K, V>>(() => next != null, Next, Remove);
    }

    protected sealed class Node(K key, V value, int hash) : SimpleEntry<K, V>(key, value)
    {
        public readonly int Hash = hash;
        public Node Next, Older, Newer;
    }
}
