package bridge.support;

import java.util.Deque;

/** A request to stop. It stands for both .NET's token and its source. */
@OriginalName("System.Threading.CancellationToken")
public final class CancellationToken implements Disposable {
    public static final CancellationToken NONE = new CancellationToken();

    private final Deque<Runnable> listeners = new java.util.concurrent.ConcurrentLinkedDeque<>();
    private volatile boolean requested;

    public CancellationToken cancelAfter(long milliseconds) {
        Task.delay(milliseconds).continueWithAction(elapsed -> cancel());
        return this;
    }

    /** Tells the latest listener first. */
    public void cancel() {
        requested = true;
        for (Runnable listener; (listener = listeners.poll()) != null; ) {
            listener.run();
        }
    }

    public Disposable register(Runnable listener) {
        if (this != NONE) {
            listeners.push(listener);
        }
        if (requested) {
            cancel();
        }
        return () -> listeners.remove(listener);
    }

    public boolean isCancellationRequested() {
        return requested;
    }

    public void throwIfCancellationRequested() {
        if (requested) {
            throw new OperationCanceledException();
        }
    }

    @Override
    public void close() {}

    public static CancellationToken linkedTo(CancellationToken... tokens) {
        CancellationToken linked = new CancellationToken();
        for (CancellationToken token : tokens) {
            token.register(linked::cancel);
        }
        return linked;
    }

    public static CancellationToken canceled() {
        CancellationToken token = new CancellationToken();
        token.cancel();
        return token;
    }
}
