using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>The operations of Java's streams that LINQ lacks, or does otherwise.</summary>
public static class Streams
{
    public static IEnumerable<T> Of<T>(params T[] items) => items.Where(_ => true);

    public static IEnumerable<T> OfNullable<T>(T item) => item == null ? [] : [item];

    public static IEnumerable<int> Range(int from, int to) => Enumerable.Range(from, Math.Max(from, to) - from);

    public static IEnumerable<int> RangeClosed(int from, int to) => Enumerable.Range(from, (int)Math.Max(1L + to - from, 0));

    public static IEnumerable<long> Range(long from, long to) => Iterate(from, next => next < to, next => next + 1);

    public static IEnumerable<long> RangeClosed(long from, long to) =>
        Iterate(from, next => next <= to && next >= from, next => next + 1);

    public static IEnumerable<T> Iterate<T>(T seed, Func<T, T> next) => Iterate(seed, _ => true, next);

    public static IEnumerable<T> Iterate<T>(T seed, Func<T, bool> continues, Func<T, T> next)
    {
        for (var item = seed; continues(item); item = next(item)) yield return item;
    }

    public static IEnumerable<T> Generate<T>(Func<T> next)
    {
        while (true) yield return next();
    }

    public static IEnumerable<T> Peek<T>(this IEnumerable<T> items, Action<T> action)
    {
        foreach (var item in items)
        {
            action(item);
            yield return item;
        }
    }

    public static IEnumerable<T> Sorted<T>(this IEnumerable<T> items, Comparison<T> order = null)
    {
        var all = items.ToList();
        all.SortStable(order);
        foreach (var item in all) yield return item;
    }

    /// <summary>Distinct, by Java's equality.</summary>
    public static IEnumerable<T> Unique<T>(this IEnumerable<T> items) =>
        items.Distinct(EqualityComparer<T>.Create((a, b) => Java.Equal(a, b), item => Java.Hash(item)));

    public static IEnumerable<R> FlatMap<T, R>(this IEnumerable<T> items, Func<T, IEnumerable<R>> expand) =>
        items.SelectMany(item => expand(item) ?? []);

    public static IEnumerable<T> Limit<T>(this IEnumerable<T> items, long count) => items.Take(Counted(count));

    /// <summary>Unlike Skip, it runs the earlier steps on what it passes over.</summary>
    public static IEnumerable<T> Drop<T>(this IEnumerable<T> items, long count) =>
        Counted(count) is var skipped ? items.Where((_, at) => at >= skipped) : null;

    public static Optional<T> FindFirst<T>(this IEnumerable<T> items)
    {
        foreach (var item in items) return Optional.Of(item);
        return Optional<T>.Empty;
    }

    public static Optional<T> Reduce<T>(this IEnumerable<T> items, Func<T, T, T> combine)
    {
        var (result, any) = (default(T), false);
        foreach (var item in items) (result, any) = (any ? combine(result, item) : item, true);
        return any ? Optional.Of(result) : Optional<T>.Empty;
    }

    public static Optional<T> Least<T>(this IEnumerable<T> items, Comparison<T> order) => items.Reduce(Functions.MinBy(order));

    public static Optional<T> Greatest<T>(this IEnumerable<T> items, Comparison<T> order) => items.Reduce(Functions.MaxBy(order));

    public static Optional<T> Least<T>(this IEnumerable<T> numbers) where T : System.Numerics.INumber<T> => numbers.Reduce(T.Min);

    public static Optional<T> Greatest<T>(this IEnumerable<T> numbers) where T : System.Numerics.INumber<T> =>
        numbers.Reduce(T.Max);

    /// <summary>The sum, which wraps where LINQ's would throw.</summary>
    public static int Total(this IEnumerable<int> numbers) => numbers.Aggregate(0, (sum, number) => sum + number);

    public static long Total(this IEnumerable<long> numbers) => numbers.Aggregate(0L, (sum, number) => sum + number);

    public static double Total(this IEnumerable<double> numbers) => numbers.Summarize().GetSum();

    public static Optional<double> Mean<T>(this IEnumerable<T> numbers) where T : System.Numerics.INumber<T>, System.Numerics.IMinMaxValue<T> =>
        numbers.Summarize() is var summary && summary.GetCount() > 0 ? Optional.Of(summary.GetAverage()) : Optional<double>.Empty;

    public static Statistics<T> Summarize<T>(this IEnumerable<T> numbers) where T : System.Numerics.INumber<T>, System.Numerics.IMinMaxValue<T> =>
        numbers.Gather(() => new Statistics<T>(), (summary, number) => summary.Accept(number));

    public static R Gather<T, R>(this IEnumerable<T> items, Func<R> create, Action<R, T> add)
    {
        var result = create();
        foreach (var item in items) add(result, item);
        return result;
    }

    private static int Counted(long count) =>
        count < 0 ? throw new ArgumentException(Java.Str(count)) : int.CreateSaturating(count);

    /// <summary>A stream, which unlike a sequence fails if it is read again.</summary>
    public static IEnumerable<T> Once<T>(IEnumerable<T> items)
    {
        var isUsed = false;
        return Read();

        IEnumerable<T> Read()
        {
            if (isUsed) throw new InvalidOperationException("stream has already been operated upon or closed");
            isUsed = true;
            foreach (var item in items) yield return item;
        }
    }

    public static IEnumerable<R> MapMulti<T, R>(IEnumerable<T> items, Action<T, Action<R>> expand) => items.SelectMany(item =>
    {
        var made = new List<R>();
        expand(item, made.Add);
        return made;
    });

    public static IIterator<T?> Boxed<T>(IEnumerable<T> numbers) where T : struct => numbers.Select(number => (T?)number).Iterator();
}
