using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

public static class Collectors
{
    public static R Collect<T, R>(this IEnumerable<T> items, Collector<T, R> collector)
    {
        var (add, finish) = collector.Start();
        foreach (var item in items) add(item);
        return finish();
    }

    public static Collector<T, R> Of<T, A, R>(Func<A> create, Action<A, T> add, Func<A, R> finish) =>
        new(() => create() is var state ? (item => add(state, item), () => finish(state)) : default);

    public static Collector<T, C> ToCollection<T, C>(Func<C> create) =>
        Of<T, C, C>(create, (items, item) => ((ICollection<T>)items).Add(item), items => items);

    public static Collector<T, IList<T>> ToList<T>() => ToCollection<T, IList<T>>(() => new List<T>());

    public static Collector<T, ISet<T>> ToSet<T>() => ToCollection<T, ISet<T>>(() => new JavaHashSet<T>());

    public static Collector<T, IList<T>> ToUnmodifiableList<T>() => Gathering<T, IList<T>>(Lists.CopyOf);

    public static Collector<T, ISet<T>> ToUnmodifiableSet<T>() => Gathering<T, ISet<T>>(Sets.CopyOf);

    public static Collector<T, long?> Counting<T>() => Gathering<T, long?>(items => items.Count);

    public static Collector<string, string> Joining(string separator = "", string prefix = "", string suffix = "") =>
        Gathering<string, string>(parts => prefix + Strings.Join(separator, parts) + suffix);

    public static Collector<T, int?> SummingInt<T>(Func<T, int> number) =>
        Mapping(number, Gathering<int, int?>(all => all.Total()));

    public static Collector<T, long?> SummingLong<T>(Func<T, long> number) =>
        Mapping(number, Gathering<long, long?>(all => all.Total()));

    public static Collector<T, double?> SummingDouble<T>(Func<T, double> number) =>
        Mapping(number, Gathering<double, double?>(all => all.Total()));

    public static Collector<T, Optional<T>> MinBy<T>(Comparison<T> order) => Reducing(Functions.MinBy(order));

    public static Collector<T, Optional<T>> MaxBy<T>(Comparison<T> order) => Reducing(Functions.MaxBy(order));

    public static Collector<T, Optional<T>> Reducing<T>(Func<T, T, T> combine) =>
        Gathering<T, Optional<T>>(items => items.Reduce(combine));

    public static Collector<T, T> Reducing<T>(T identity, Func<T, T, T> combine) =>
        Gathering<T, T>(items => items.Aggregate(identity, combine));

    public static Collector<T, U> Reducing<T, U>(U identity, Func<T, U> convert, Func<U, U, U> combine) =>
        Mapping(convert, Reducing(identity, combine));

    public static Collector<T, R> Mapping<T, U, R>(Func<T, U> convert, Collector<U, R> next) =>
        FlatMapping<T, U, R>(item => [convert(item)], next);

    public static Collector<T, R> Filtering<T, R>(Func<T, bool> test, Collector<T, R> next) =>
        FlatMapping<T, T, R>(item => test(item) ? [item] : [], next);

    public static Collector<T, double?> Averaging<T, N>(Func<T, N> number) where N : System.Numerics.INumber<N>, System.Numerics.IMinMaxValue<N> =>
        CollectingAndThen(Summarizing(number), double? (summary) => summary.GetAverage());

    public static Collector<T, Statistics<N>> Summarizing<T, N>(Func<T, N> number) where N : System.Numerics.INumber<N>, System.Numerics.IMinMaxValue<N> =>
        Mapping(number, Gathering<N, Statistics<N>>(all => all.Summarize()));

    public static Collector<T, R> FlatMapping<T, U, R>(Func<T, IEnumerable<U>> expand, Collector<U, R> next) =>
        Of(next.Start, ((Action<U> Add, Func<R> Finish) run, T item) => expand(item)?.ForEach(run.Add), run => run.Finish());

    public static Collector<T, S> CollectingAndThen<T, R, S>(Collector<T, R> first, Func<R, S> finish) =>
        Of(first.Start, ((Action<T> Add, Func<R> Finish) run, T item) => run.Add(item), run => finish(run.Finish()));

    public static Collector<T, R> Teeing<T, A, B, R>(Collector<T, A> first, Collector<T, B> second, Func<A, B, R> merge) =>
        Gathering<T, R>(items => merge(items.Collect(first), items.Collect(second)));

    public static Collector<T, IDictionary<K, V>> ToMap<T, K, V>(Func<T, K> key, Func<T, V> value, Func<IDictionary<K, V>> create = null) =>
        Of<T, IDictionary<K, V>, IDictionary<K, V>>(create ?? (() => new HashMap<K, V>()), (map, item) =>
        {
            var (name, added) = (key(item), Java.NotNull(value(item)));
            if (map.PutIfAbsent(name, added) is not { } held) return;
            throw new InvalidOperationException($"Duplicate key {Java.Str(name)} (attempted merging values {Java.Str(held)} and {Java.Str(added)})");
        }, map => map);

    public static Collector<T, IDictionary<K, V>> ToMap<T, K, V>(Func<T, K> key, Func<T, V> value, Func<V, V, V> merge) =>
        ToMap<T, K, V, IDictionary<K, V>>(key, value, merge, () => new HashMap<K, V>());

    public static Collector<T, M> ToMap<T, K, V, M>(Func<T, K> key, Func<T, V> value, Func<V, V, V> merge, Func<M> create) =>
        Of<T, M, M>(create, (map, item) => ((IDictionary<K, V>)map).Merge(key(item), value(item), merge), map => map);

    public static Collector<T, IDictionary<K, IList<T>>> GroupingBy<T, K>(Func<T, K> key) => GroupingBy(key, ToList<T>());

    public static Collector<T, IDictionary<K, D>> GroupingBy<T, K, D>(Func<T, K> key, Collector<T, D> next) =>
        GroupingBy<T, K, D, IDictionary<K, D>>(key, () => new HashMap<K, D>(), next);

    // The map itself decides which keys are the same and in what order they stand, so each group gets a stand-in value there until the end.
    public static Collector<T, M> GroupingBy<T, K, D, M>(Func<T, K> key, Func<M> create, Collector<T, D> next) => new(() =>
    {
        var map = MapExtensions.Adapt((IDictionary<K, D>)create());
        var groups = new HashMap<K, (Action<T> Add, Func<D> Finish)?>();
        void Add(T item)
        {
            var name = Java.NotNull(key(item), "element cannot be mapped to a null key");
            groups.ComputeIfAbsent(map.Reserve(name), _ => next.Start()).Value.Add(item);
        }
        M Finish()
        {
            map.ReplaceAll((name, old) => groups.Get(name) is { } group ? group.Finish() : old);
            return (M)(object)map;
        }
        return (Add, Finish);
    });

    public static Collector<T, IDictionary<bool?, IList<T>>> PartitioningBy<T>(Func<T, bool> test) =>
        PartitioningBy(test, ToList<T>());

    public static Collector<T, IDictionary<bool?, D>> PartitioningBy<T, D>(Func<T, bool> test, Collector<T, D> next) => new(() =>
    {
        var (no, yes) = (next.Start(), next.Start());
        return (item => (test(item) ? yes : no).Add(item), () => Maps.Unmodifiable(new LinkedHashMap<bool?, D> { [false] = no.Finish(), [true] = yes.Finish() }));
    });

    private static Collector<T, R> Gathering<T, R>(Func<List<T>, R> finish) =>
        Of<T, List<T>, R>(() => [], (items, item) => items.Add(item), finish);
}
