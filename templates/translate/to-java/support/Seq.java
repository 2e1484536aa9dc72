package bridge.support;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A LINQ query. Unlike a Stream it can be read again, and each reading sees the source as it is then. Nothing runs
 * until an item is asked for, and a source that is left early is closed.
 */
public class Seq<T> implements Iterable<T> {
    private final Iterable<T> source;
    /** The same items by index, where the source allows it, so that a skipped item is never computed. */
    private final List<T> indexed;

    Seq(Iterable<T> source) {
        this.source = source;
        this.indexed = source instanceof List<T> list ? list : null;
    }

    private Seq(Iterable<T> source, List<T> indexed) {
        this.source = source;
        this.indexed = indexed;
    }

    public static <T> Seq<T> of(Iterable<T> source) {
        ArgumentNullException.throwIfNull(source, "source");
        return source instanceof Seq<T> query ? query : new Seq<>(source);
    }

    public static <T> Seq<T> empty() {
        return new Seq<>(List.of());
    }

    public static Seq<Integer> range(int start, int count) {
        if (count < 0 || (long) start + count - 1 > Integer.MAX_VALUE) {
            throw new ArgumentOutOfRangeException("count");
        }
        return new Seq<>(view(() -> count, index -> start + index));
    }

    public static <T> Seq<T> repeat(T item, int count) {
        return range(0, count).select(index -> item);
    }

    private static <T> List<T> view(IntSupplier size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return item.apply(index);
            }

            @Override
            public int size() {
                return size.getAsInt();
            }

            @Override
            public Iterator<T> iterator() {
                int[] next = {0};
                return new Cursor<>(out -> next[0] < size() && out.give(get(next[0]++)), () -> {});
            }
        };
    }

    /** Makes its items when the first is asked for. */
    static <T> Seq<T> deferred(Supplier<Iterable<T>> items) {
        return range(0, 1).selectMany(once -> items.get());
    }

    /** The stage is made anew for each reading, so it can keep state. */
    private <R> Seq<R> through(Function<Iterator<T>, Cursor.Step<R>> stage) {
        return new Seq<>(() -> {
            Cursor<T> in = Cursor.over(this);
            return new Cursor<>(stage.apply(in), in::close);
        });
    }

    @Override
    public Iterator<T> iterator() {
        return source.iterator();
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        try (Cursor<T> in = Cursor.over(this)) {
            in.forEachRemaining(action);
        }
    }

    public Seq<T> where(Function<? super T, Boolean> test) {
        ArgumentNullException.throwIfNull(test, "predicate");
        return whereIndexed((item, index) -> test.apply(item));
    }

    public Seq<T> whereIndexed(BiFunction<? super T, Integer, Boolean> test) {
        return through(in -> {
            int[] index = {0};
            return out -> {
                while (in.hasNext()) {
                    T item = in.next();
                    if (test.apply(item, index[0]++)) {
                        return out.give(item);
                    }
                }
                return false;
            };
        });
    }

    public <R> Seq<R> select(Function<? super T, ? extends R> selector) {
        ArgumentNullException.throwIfNull(selector, "selector");
        Seq<R> mapped = selectIndexed((item, index) -> selector.apply(item));
        Seq<T> before = this;
        return new Seq<R>(mapped, indexed == null ? null : view(indexed::size, index -> selector.apply(indexed.get(index)))) {
            @Override
            Seq<R> pick(UnaryOperator<Seq<Object>> byPosition) {
                return before.pick(byPosition).select(selector);
            }
        };
    }

    /** Chooses items by position before any selector runs on them. */
    @SuppressWarnings("unchecked")
    Seq<T> pick(UnaryOperator<Seq<Object>> byPosition) {
        return (Seq<T>) byPosition.apply((Seq<Object>) this);
    }

    public <R> Seq<R> selectIndexed(BiFunction<? super T, Integer, ? extends R> selector) {
        return through(in -> {
            int[] index = {0};
            return out -> in.hasNext() && out.give(selector.apply(in.next(), index[0]++));
        });
    }

    public <R> Seq<R> selectMany(Function<? super T, ? extends Iterable<? extends R>> selector) {
        return new Seq<>(() -> {
            Cursor<T> outer = Cursor.over(this);
            Deque<Cursor<R>> inner = new ArrayDeque<>();
            return new Cursor<R>(out -> {
                while (inner.isEmpty() || !inner.peek().hasNext()) {
                    if (!outer.hasNext()) {
                        return false;
                    }
                    inner.clear();
                    inner.add(Cursor.over(selector.apply(outer.next())));
                }
                return out.give(inner.peek().next());
            }, () -> {
                inner.forEach(Cursor::close);
                outer.close();
            });
        });
    }

    public <C, R> Seq<R> selectMany(
            Function<? super T, ? extends Iterable<C>> selector, BiFunction<? super T, ? super C, ? extends R> result) {
        return selectMany(item -> new Seq<>(selector.apply(item)).<R>select(inner -> result.apply(item, inner)));
    }

    public <R> Seq<R> ofType(TypeToken<R> type) {
        return where(type::isInstance).cast(type);
    }

    public <R> Seq<R> cast(TypeToken<R> type) {
        return select(type::cast);
    }

    public Seq<T> take(int count) {
        if (indexed != null) {
            return new Seq<>(view(() -> Math.max(0, Math.min(count, indexed.size())), indexed::get));
        }
        return through(in -> {
            int[] left = {count};
            return out -> left[0]-- > 0 && in.hasNext() && out.give(in.next());
        });
    }

    public Seq<T> skip(int count) {
        int skipped = Math.max(0, count);
        if (indexed != null) {
            return new Seq<>(view(() -> Math.max(0, indexed.size() - skipped), index -> indexed.get(index + skipped)));
        }
        return whereIndexed((item, index) -> index >= count);
    }

    public Seq<T> takeWhile(Function<? super T, Boolean> test) {
        return takeWhileIndexed((item, index) -> test.apply(item));
    }

    public Seq<T> takeWhileIndexed(BiFunction<? super T, Integer, Boolean> test) {
        return through(in -> {
            int[] index = {0};
            return out -> {
                if (!in.hasNext()) {
                    return false;
                }
                T item = in.next();
                return test.apply(item, index[0]++) && out.give(item);
            };
        });
    }

    public Seq<T> skipWhile(Function<? super T, Boolean> test) {
        return skipWhileIndexed((item, index) -> test.apply(item));
    }

    public Seq<T> skipWhileIndexed(BiFunction<? super T, Integer, Boolean> test) {
        return deferred(() -> {
            boolean[] started = {false};
            return whereIndexed((item, index) -> started[0] = started[0] || !test.apply(item, index));
        });
    }

    public Seq<T> takeLast(int count) {
        return deferred(() -> {
            List<T> all = toList();
            return of(all).skip(all.size() - Math.max(0, count));
        });
    }

    public Seq<T> skipLast(int count) {
        return through(in -> {
            List<T> held = new java.util.LinkedList<>();
            return out -> {
                while (held.size() <= Math.max(0, count) && in.hasNext()) {
                    held.add(in.next());
                }
                return held.size() > Math.max(0, count) && out.give(held.remove(0));
            };
        });
    }

    public Seq<T> concat(Iterable<? extends T> second) {
        ArgumentNullException.throwIfNull(second, "second");
        return of(List.<Iterable<? extends T>>of(this, second)).selectMany(part -> part);
    }

    public Seq<T> append(T item) {
        return concat(Collections.singleton(item));
    }

    public Seq<T> prepend(T item) {
        return of(Collections.singleton(item)).concat(this);
    }

    public Seq<T> defaultIfEmpty(T otherwise) {
        return through(in -> {
            int[] given = {0};
            return out -> given[0]++ == 0 ? out.give(in.hasNext() ? in.next() : otherwise) : in.hasNext() && out.give(in.next());
        });
    }

    public Seq<T> reverse() {
        return deferred(() -> {
            List<T> all = toList();
            Collections.reverse(all);
            return all;
        });
    }

    public <U, R> Seq<R> zip(Iterable<U> second, BiFunction<? super T, ? super U, ? extends R> result) {
        return new Seq<>(() -> {
            Cursor<T> left = Cursor.over(this);
            Cursor<U> right = Cursor.over(second);
            return new Cursor<R>(out -> left.hasNext() && right.hasNext() && out.give(result.apply(left.next(), right.next())), () -> {
                right.close();
                left.close();
            });
        });
    }

    public Seq<Seq<T>> chunk(int size) {
        if (size < 1) {
            throw new ArgumentOutOfRangeException("size");
        }
        return through(in -> out -> {
            List<T> chunk = new ArrayList<>();
            while (chunk.size() < size && in.hasNext()) {
                chunk.add(in.next());
            }
            return !chunk.isEmpty() && out.give(of(chunk));
        });
    }

    public Seq<T> distinct() {
        return distinctBy(item -> item, null);
    }

    public <K> Seq<T> distinctBy(Function<? super T, K> key, EqualityComparer<? super K> comparer) {
        return exceptBy(List.of(), key, comparer);
    }

    public Seq<T> except(Iterable<? extends T> unwanted) {
        return this.<T>exceptBy(unwanted, item -> item, null);
    }

    public <K> Seq<T> exceptBy(Iterable<? extends K> unwanted, Function<? super T, K> key, EqualityComparer<? super K> comparer) {
        return deferred(() -> {
            Set<K> seen = new OrderedSet<>(unwanted, comparer);
            return where(item -> seen.add(key.apply(item)));
        });
    }

    public Seq<T> intersect(Iterable<? extends T> wanted) {
        return this.<T>intersectBy(wanted, item -> item, null);
    }

    public <K> Seq<T> intersectBy(Iterable<? extends K> wanted, Function<? super T, K> key, EqualityComparer<? super K> comparer) {
        return deferred(() -> {
            Set<K> left = new OrderedSet<>(wanted, comparer);
            return where(item -> left.remove(key.apply(item)));
        });
    }

    public <K> OrderedSeq<T> orderBy(Function<? super T, K> key) {
        return orderBy(key, null);
    }

    public <K> OrderedSeq<T> orderBy(Function<? super T, K> key, Comparator<? super K> order) {
        return new OrderedSeq<>(this, List.of()).thenBy(key, order);
    }

    public <K> OrderedSeq<T> orderByDescending(Function<? super T, K> key) {
        return orderByDescending(key, null);
    }

    public <K> OrderedSeq<T> orderByDescending(Function<? super T, K> key, Comparator<? super K> order) {
        return new OrderedSeq<>(this, List.of()).thenByDescending(key, order);
    }

    public <K> Seq<Grouping<K, T>> groupBy(Function<? super T, K> key) {
        return groupBy(key, item -> item, null);
    }

    public <K, E> Seq<Grouping<K, E>> groupBy(
            Function<? super T, K> key, Function<? super T, E> element, EqualityComparer<? super K> comparer) {
        return deferred(() -> toLookup(key, element, comparer));
    }

    public <K, E, R> Seq<R> groupBy(
            Function<? super T, K> key, Function<? super T, E> element,
            BiFunction<K, Iterable<E>, R> result, EqualityComparer<? super K> comparer) {
        return groupBy(key, element, comparer).select(group -> result.apply(group.getKey(), group));
    }

    public <K, E> Lookup<K, E> toLookup(
            Function<? super T, K> key, Function<? super T, E> element, EqualityComparer<? super K> comparer) {
        Lookup<K, E> lookup = new Lookup<>(comparer);
        forEach(item -> lookup.file(key.apply(item), element.apply(item)));
        return lookup;
    }

    public <U, K, R> Seq<R> join(
            Iterable<U> inner, Function<? super T, K> key, Function<? super U, K> innerKey,
            BiFunction<? super T, ? super U, ? extends R> result, EqualityComparer<? super K> comparer) {
        return this.<U, K, Seq<R>>groupJoin(
                        inner, key, innerKey, (item, matches) -> of(matches).select(match -> result.apply(item, match)), comparer)
                .selectMany(results -> results);
    }

    /** A null key matches nothing. */
    public <U, K, R> Seq<R> groupJoin(
            Iterable<U> inner, Function<? super T, K> key, Function<? super U, K> innerKey,
            BiFunction<? super T, Iterable<U>, ? extends R> result, EqualityComparer<? super K> comparer) {
        return deferred(() -> {
            Lazy<Lookup<K, U>> lookup = new Lazy<>(() -> of(inner).toLookup(innerKey, item -> item, comparer));
            return select(item -> {
                Lookup<K, U> matches = lookup.get();
                K wanted = key.apply(item);
                return result.apply(item, wanted == null ? List.of() : matches.get(wanted));
            });
        });
    }

    public List<T> toList() {
        List<T> list = new StrictList<>();
        forEach(list::add);
        return list;
    }

    /** The array may be one of primitives. */
    public <A> A toArray(IntFunction<A> create) {
        List<T> all = toList();
        A array = create.apply(all.size());
        Collections.copy(ArrayOps.asList(array), all);
        return array;
    }

    public <K, V> Map<K, V> toDictionary(Function<? super T, ? extends K> key, Function<? super T, ? extends V> value) {
        return toDictionary(key, value, null);
    }

    public <K, V> Map<K, V> toDictionary(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value, EqualityComparer<? super K> comparer) {
        Map<K, V> map = new Dictionary<>(comparer);
        forEach(item -> Maps.add(map, key.apply(item), value.apply(item)));
        return map;
    }

    public boolean any() {
        if (indexed != null) {
            return !indexed.isEmpty();
        }
        return !take(1).toList().isEmpty();
    }

    public boolean any(Function<? super T, Boolean> test) {
        return where(test).any();
    }

    public boolean all(Function<? super T, Boolean> test) {
        return !any(item -> !test.apply(item));
    }

    /** A collection answers by its own equality. */
    public boolean contains(T wanted) {
        return source instanceof Collection<T> items ? items.contains(wanted) : contains(wanted, null);
    }

    public boolean contains(T wanted, EqualityComparer<? super T> comparer) {
        EqualityComparer<? super T> equality = comparer == null ? EqualityComparer.natural() : comparer;
        return any(item -> equality.equals(item, wanted));
    }

    public boolean sequenceEqual(Iterable<? extends T> second, EqualityComparer<? super T> comparer) {
        EqualityComparer<? super T> equality = comparer == null ? EqualityComparer.natural() : comparer;
        try (Cursor<T> left = Cursor.over(this); Cursor<T> right = Cursor.over(second)) {
            while (left.hasNext()) {
                if (!right.hasNext() || !equality.equals(left.next(), right.next())) {
                    return false;
                }
            }
            return !right.hasNext();
        }
    }

    public int count() {
        return source instanceof Collection<T> items ? items.size() : aggregate(0, (count, item) -> count + 1);
    }

    public int count(Function<? super T, Boolean> test) {
        return where(test).count();
    }

    public T first() {
        return only(take(1).toList(), false);
    }

    public T first(Function<? super T, Boolean> test) {
        return only(where(test).take(1).toList(), true);
    }

    public T firstOr(T otherwise) {
        return take(1).defaultIfEmpty(otherwise).first();
    }

    public T last() {
        return only(lastItem(null), false);
    }

    public T last(Function<? super T, Boolean> test) {
        return only(lastItem(test), true);
    }

    public T lastOr(Function<? super T, Boolean> test, T otherwise) {
        return of(lastItem(test)).firstOr(otherwise);
    }

    private List<T> lastItem(Function<? super T, Boolean> test) {
        boolean fromEnd = indexed != null && (test == null || source instanceof RandomAccess);
        Seq<T> items = fromEnd ? of(view(indexed::size, index -> indexed.get(indexed.size() - 1 - index))) : this;
        Seq<T> matches = test == null ? items : items.where(test);
        return (fromEnd ? matches.take(1) : matches.pick(all -> all.takeLast(1))).toList();
    }

    public T single() {
        return only(take(2).toList(), false);
    }

    public T single(Function<? super T, Boolean> test) {
        return only(where(test).take(2).toList(), true);
    }

    public T singleOr(T otherwise) {
        return only(take(2).defaultIfEmpty(otherwise).toList(), false);
    }

    public T singleOr(Function<? super T, Boolean> test, T otherwise) {
        return only(where(test).take(2).defaultIfEmpty(otherwise).toList(), true);
    }

    static <T> T only(List<T> found, boolean tested) {
        if (found.size() == 1) {
            return found.get(0);
        }
        String none = tested ? "no matching element" : "no elements";
        String many = tested ? "more than one matching element" : "more than one element";
        throw new InvalidOperationException("Sequence contains " + (found.isEmpty() ? none : many));
    }

    public T elementAt(int index) {
        List<T> found = pick(all -> all.skip(index)).take(index < 0 ? 0 : 1).toList();
        if (found.isEmpty()) {
            throw source instanceof RandomAccess ? Lists.badIndex("index") : new ArgumentOutOfRangeException("index");
        }
        return found.get(0);
    }

    public T elementAtOr(int index, T otherwise) {
        return index < 0 ? otherwise : pick(all -> all.skip(index)).firstOr(otherwise);
    }

    public T aggregate(BiFunction<T, T, T> combine) {
        return only(reduced(combine), false);
    }

    /** Empty if there are no items. */
    private List<T> reduced(BiFunction<T, T, T> combine) {
        List<T> total = new ArrayList<>();
        forEach(item -> total.add(total.isEmpty() ? item : combine.apply(total.remove(0), item)));
        return total;
    }

    public <A> A aggregate(A seed, BiFunction<A, ? super T, A> combine) {
        A total = seed;
        try (Cursor<T> in = Cursor.over(this)) {
            while (in.hasNext()) {
                total = combine.apply(total, in.next());
            }
        }
        return total;
    }

    public T min() {
        return minBy(item -> item, null, false);
    }

    public T max() {
        return maxBy(item -> item, null, false);
    }

    public T minOrNull() {
        return minBy(item -> item, null, true);
    }

    public T maxOrNull() {
        return maxBy(item -> item, null, true);
    }

    /** The first of the least. Null keys are passed over. */
    public <K> T minBy(Function<? super T, K> key, Comparator<? super K> order, boolean nullIfEmpty) {
        Comparator<K> keys = Comparator.nullsLast(Comparers.orNatural(order));
        List<Map.Entry<K, T>> best = this.<Map.Entry<K, T>>select(item -> Maps.entry(key.apply(item), item))
                .reduced((least, next) -> keys.compare(next.getKey(), least.getKey()) < 0 ? next : least);
        return best.isEmpty() && nullIfEmpty ? null : only(best, false).getValue();
    }

    public <K> T maxBy(Function<? super T, K> key, Comparator<? super K> order, boolean nullIfEmpty) {
        return minBy(key, Comparers.<K>orNatural(order).reversed(), nullIfEmpty);
    }

    public int sumOfInts() {
        return (int) Totals.wholeSum(this, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public long sumOfLongs() {
        return Totals.wholeSum(this, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    public double sumOfDoubles() {
        return Totals.realSum(this);
    }

    public Decimal sumOfDecimals() {
        return Totals.decimalSum(this);
    }

    public double average() {
        return Totals.required(averageOrNull());
    }

    public Double averageOrNull() {
        return Totals.mean(this);
    }

    public Decimal averageOfDecimals() {
        return Totals.required(averageOfDecimalsOrNull());
    }

    public Decimal averageOfDecimalsOrNull() {
        return Totals.decimalMean(this);
    }

    public <U, K, R> Seq<R> leftJoin(
            Iterable<U> inner, Function<? super T, K> key, Function<? super U, K> innerKey,
            BiFunction<? super T, ? super U, ? extends R> result, EqualityComparer<? super K> comparer, U none) {
        return this.<U, K, Seq<R>>groupJoin(
                inner, key, innerKey, (item, found) -> of(found).defaultIfEmpty(none).select(match -> result.apply(item, match)), comparer)
                .selectMany(results -> results);
    }

    public Float averageOfFloatsOrNull() {
        Double mean = averageOrNull();
        return mean == null ? null : mean.floatValue();
    }
}
