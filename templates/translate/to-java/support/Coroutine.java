package bridge.support;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** An {@code async} body on a thread of its own. Whoever starts or resumes it waits until it ends or suspends. */
final class Coroutine {
    static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        return thread;
    });

    /** Completing it hands control back to whoever waits for this thread's body. */
    private static final ThreadLocal<CompletableFuture<Void>> TURN = new ThreadLocal<>();

    private Coroutine() {}

    static void start(Runnable body) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        CultureInfo culture = CultureInfo.getCurrent();
        THREADS.execute(Ambient.carriedInto(() -> {
            TURN.set(turn);
            CultureInfo.setCurrent(culture);
            try {
                body.run();
            } finally {
                TURN.get().complete(null);
                TURN.remove();
            }
        }));
        turn.join();
    }

    /** Offers a way to resume, and suspends if it is taken. Does nothing outside a body. */
    static void suspend(Predicate<Runnable> resumeLater) {
        CompletableFuture<Void> turn = TURN.get();
        CompletableFuture<Void> resumed = new CompletableFuture<>();
        CompletableFuture<Void> nextTurn = new CompletableFuture<>();
        Runnable resume = () -> {
            resumed.complete(null);
            nextTurn.join();
        };
        if (turn != null && resumeLater.test(resume)) {
            TURN.set(nextTurn);
            turn.complete(null);
            resumed.join();
        }
    }
}
