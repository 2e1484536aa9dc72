package bridge.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A heap with four children to a node, so that equal priorities leave in .NET's order. */
@OriginalName("System.Collections.Generic.PriorityQueue`2")
public class PriorityQueue<T, P> {
    private static final int CHILDREN = 4;

    private final List<Map.Entry<T, P>> heap = new ArrayList<>();
    private final Comparator<P> order;

    public PriorityQueue(Comparator<? super P> order) {
        this.order = Comparers.orNatural(order);
    }

    public int size() {
        return heap.size();
    }

    public void clear() {
        heap.clear();
    }

    public void enqueue(T item, P priority) {
        int at = Lists.append(heap, Maps.entry(item, priority));
        for (; at > 0 && precedes(at, (at - 1) / CHILDREN); at = (at - 1) / CHILDREN) {
            Collections.swap(heap, at, (at - 1) / CHILDREN);
        }
    }

    public T peek() {
        if (heap.isEmpty()) {
            throw new InvalidOperationException("Queue empty.");
        }
        return heap.get(0).getKey();
    }

    public T dequeue() {
        T first = peek();
        Collections.swap(heap, 0, heap.size() - 1);
        heap.remove(heap.size() - 1);
        sink(0);
        return first;
    }

    public boolean tryPeek(Ref<T> item, Ref<P> priority, T noItem, P noPriority) {
        item.set(heap.isEmpty() ? noItem : peek());
        priority.set(heap.isEmpty() ? noPriority : heap.get(0).getValue());
        return !heap.isEmpty();
    }

    public boolean tryDequeue(Ref<T> item, Ref<P> priority, T noItem, P noPriority) {
        boolean any = tryPeek(item, priority, noItem, noPriority);
        if (any) {
            dequeue();
        }
        return any;
    }

    private void sink(int parent) {
        int least = parent;
        for (int child = parent * CHILDREN + 1; child <= (parent + 1) * CHILDREN && child < heap.size(); child++) {
            least = precedes(child, least) ? child : least;
        }
        if (least != parent) {
            Collections.swap(heap, parent, least);
            sink(least);
        }
    }

    private boolean precedes(int a, int b) {
        return order.compare(heap.get(a).getValue(), heap.get(b).getValue()) < 0;
    }

    public T enqueueDequeue(T item, P priority) {
        if (heap.isEmpty() || order.compare(priority, heap.get(0).getValue()) <= 0) {
            return item;
        }
        T first = heap.set(0, Maps.entry(item, priority)).getKey();
        sink(0);
        return first;
    }
}
