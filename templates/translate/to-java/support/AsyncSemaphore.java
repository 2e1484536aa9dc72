package bridge.support;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** A count of permits, for which callers wait in turn through tasks. */
@OriginalName("System.Threading.SemaphoreSlim")
public final class AsyncSemaphore implements Disposable {
    private final Deque<Task<?>> waiting = new ArrayDeque<>();
    private int permits;

    public AsyncSemaphore(int permits) {
        this.permits = permits;
    }

    public synchronized int available() {
        return permits;
    }

    public synchronized Task<?> acquire() {
        if (permits > 0) {
            permits--;
            return Task.completed();
        }
        waiting.add(new Task<>());
        return waiting.getLast();
    }

    /** Gives the count before. */
    public synchronized int release() {
        Task<?> next = waiting.poll();
        if (next == null) {
            return permits++;
        }
        Task.runAction(() -> next.trySetResult(null));
        return 0;
    }

    @Override
    public void close() {}

    /** Gives up when the token is cancelled. */
    public Task<?> acquire(CancellationToken token) {
        if (token.isCancellationRequested()) {
            return Task.canceled();
        }
        Task<?> turn = acquire();
        token.register(() -> {
            if (withdraw(turn)) {
                turn.trySetCanceled();
            }
        });
        return turn;
    }

    public Task<Boolean> acquireWithin(long milliseconds) {
        Task<?> turn = acquire();
        return Task.async(() -> {
            if (!turn.isCompleted()) {
                Task.whenAny(List.<Task<?>>of(turn, Task.delay(milliseconds))).await();
            }
            return !withdraw(turn);
        });
    }

    private synchronized boolean withdraw(Task<?> turn) {
        return waiting.remove(turn);
    }

    public synchronized int release(int count) {
        int before = permits;
        Seq.range(0, count).forEach(each -> release());
        return before;
    }
}
