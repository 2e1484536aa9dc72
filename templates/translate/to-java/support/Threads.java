package bridge.support;

import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Waiting, and changes that other threads see whole. */
public final class Threads {
    private Threads() {}

    public static void sleep(long milliseconds) {
        Task.delay(milliseconds).join();
    }

    /** Gives the new value. */
    public static synchronized <T> T updateAndGet(Ref<T> place, UnaryOperator<T> change) {
        T value = change.apply(place.get());
        place.set(value);
        return value;
    }

    /** Gives the old value. */
    public static synchronized <T> T getAndUpdate(Ref<T> place, UnaryOperator<T> change) {
        T old = place.get();
        place.set(change.apply(old));
        return old;
    }

    public static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** One of the orders that a parallel loop may take. */
    public static <T> void forEach(Iterable<T> items, Consumer<? super T> body) {
        try {
            items.forEach(body);
        } catch (RuntimeException failure) {
            throw new AggregateException(failure);
        }
    }
}
