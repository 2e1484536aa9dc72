package bridge.support;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.IntSupplier;

/** An iterator that works one item ahead only when asked, and closes its source at the end. */
final class Cursor<T> implements Iterator<T>, Disposable {
    /** Calls {@code give} once and returns true, or returns false at the end. */
    interface Step<T> {
        boolean advance(Cursor<T> cursor);
    }

    static final String CHANGED = "Collection was modified; enumeration operation may not execute.";
    static final String CHANGED_AFTER = "Collection was modified after the enumerator was instantiated.";

    private final Step<T> step;
    private final Runnable release;
    private T item;
    private boolean ready;
    private boolean closed;

    Cursor(Step<T> step, Runnable release) {
        this.step = step;
        this.release = release;
    }

    static <T> Cursor<T> over(Iterable<? extends T> items) {
        Iterator<? extends T> source = items.iterator();
        return new Cursor<>(cursor -> source.hasNext() && cursor.give(source.next()), () -> closeIterator(source));
    }

    /** Fails at the next step after the version changes. */
    static <T> Iterator<T> guarded(Iterator<T> source, IntSupplier version) {
        return guarded(source, version, CHANGED);
    }

    static <T> Iterator<T> guarded(Iterator<T> source, IntSupplier version, String failure) {
        int expected = version.getAsInt();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                if (version.getAsInt() != expected) {
                    throw new InvalidOperationException(failure);
                }
                return source.hasNext();
            }

            @Override
            public T next() {
                return source.next();
            }
        };
    }

    private static void closeIterator(Iterator<?> iterator) {
        try {
            if (iterator instanceof AutoCloseable resource) {
                resource.close();
            }
        } catch (RuntimeException e) {
            throw e;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    boolean give(T next) {
        item = next;
        return true;
    }

    @Override
    public boolean hasNext() {
        if (!ready && !closed) {
            try {
                ready = step.advance(this);
            } finally {
                if (!ready) {
                    close();
                }
            }
        }
        return ready;
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        ready = false;
        return item;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            release.run();
        }
    }
}
