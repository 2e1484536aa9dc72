package bridge.support;

import java.util.Iterator;

/** A queue, stack or bag that threads can share. Reading its items takes a snapshot. */
public final class SharedPile<T> extends Pile<T> {
    private final boolean takesNewest;

    public SharedPile(Iterable<? extends T> items, boolean takesNewest) {
        super("Collection");
        this.takesNewest = takesNewest;
        items.forEach(this::add);
    }

    @Override
    public synchronized boolean add(T item) {
        put(item, takesNewest);
        return true;
    }

    @Override
    public synchronized boolean tryPeek(Ref<T> item, T otherwise) {
        return super.tryPeek(item, otherwise);
    }

    @Override
    public synchronized boolean tryTake(Ref<T> item, T otherwise) {
        return super.tryTake(item, otherwise);
    }

    @Override
    public synchronized void clear() {
        super.clear();
    }

    @Override
    public synchronized int size() {
        return super.size();
    }

    @Override
    public synchronized Iterator<T> iterator() {
        return new StrictList<T>(super::iterator).iterator();
    }
}
