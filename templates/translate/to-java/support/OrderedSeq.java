package bridge.support;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** A sorted query. The sort is stable, and computes each key once. */
public final class OrderedSeq<T> extends Seq<T> {
    private final Seq<T> unsorted;
    /** Each level turns the items into an order of their positions. */
    private final List<Function<List<T>, Comparator<Integer>>> levels;

    OrderedSeq(Seq<T> unsorted, List<Function<List<T>, Comparator<Integer>>> levels) {
        super(deferred(() -> sorted(unsorted.toList(), levels)));
        this.unsorted = unsorted;
        this.levels = levels;
    }

    private static <T> Iterable<T> sorted(List<T> items, List<Function<List<T>, Comparator<Integer>>> levels) {
        if (items.size() < 2) {
            return items;
        }
        Comparator<Integer> order = levels.stream().map(level -> level.apply(items)).reduce(Comparator::thenComparing).orElseThrow();
        List<Integer> positions = range(0, items.size()).toList();
        Lists.sort(positions, order.thenComparing(Comparator.naturalOrder()));
        return of(positions).select(items::get);
    }

    public <K> OrderedSeq<T> thenBy(Function<? super T, K> key) {
        return thenBy(key, null);
    }

    public <K> OrderedSeq<T> thenBy(Function<? super T, K> key, Comparator<? super K> order) {
        List<Function<List<T>, Comparator<Integer>>> deeper = new ArrayList<>(levels);
        deeper.add(items -> Comparator.comparing(of(items).<K>select(key).toList()::get, Comparers.<K>orNatural(order)));
        return new OrderedSeq<>(unsorted, deeper);
    }

    public <K> OrderedSeq<T> thenByDescending(Function<? super T, K> key) {
        return thenByDescending(key, null);
    }

    public <K> OrderedSeq<T> thenByDescending(Function<? super T, K> key, Comparator<? super K> order) {
        return thenBy(key, Comparers.<K>orNatural(order).reversed());
    }

    @Override
    public boolean any() {
        return unsorted.any();
    }

    @Override
    public int count() {
        return unsorted.count();
    }

    @Override
    public boolean contains(T wanted) {
        return unsorted.contains(wanted);
    }
}
