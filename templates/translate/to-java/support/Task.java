package bridge.support;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Work that ends with a result, with failures, or cancelled. Continuations run on the thread that ends it. */
@OriginalName("System.Threading.Tasks.Task")
public final class Task<T> implements Disposable {
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private final List<Runnable> continuations = new ArrayList<>();
    private T result;
    private List<RuntimeException> failures = List.of();
    private boolean canceled;

    /** Runs an {@code async} body until it ends or awaits an unfinished task. */
    public static <T> Task<T> async(Supplier<T> body) {
        Task<T> task = new Task<>();
        Coroutine.start(() -> task.endWith(body));
        return task;
    }

    public static Task<?> asyncAction(Runnable body) {
        return async(withoutResult(body));
    }

    public static <T> Task<T> run(Supplier<T> work) {
        Task<T> task = new Task<>();
        Coroutine.THREADS.execute(Ambient.carriedInto(() -> task.endWith(work)));
        return task;
    }

    public static Task<?> runAction(Runnable work) {
        return run(withoutResult(work));
    }

    public static <T> Task<T> runAsync(Supplier<? extends Task<T>> work) {
        return async(() -> run(work).await().await());
    }

    public static Task<?> runAsyncAction(Supplier<? extends Task<?>> work) {
        return async(() -> run(work).await().await());
    }

    private static Supplier<Void> withoutResult(Runnable body) {
        return () -> {
            body.run();
            return null;
        };
    }

    public static <T> Task<T> fromResult(T result) {
        return now(() -> result);
    }

    public static Task<?> completed() {
        return fromResult(null);
    }

    public static <T> Task<T> fromException(RuntimeException failure) {
        Task<T> task = new Task<>();
        task.trySetException(failure);
        return task;
    }

    /** Does the work on this thread, and gives its outcome as a task. */
    public static <T> Task<T> now(Supplier<T> work) {
        Task<T> task = new Task<>();
        task.endWith(work);
        return task;
    }

    public static Task<?> nowAction(Runnable work) {
        return now(withoutResult(work));
    }

    public static Task<?> delay(long milliseconds) {
        return delay(milliseconds, CancellationToken.NONE);
    }

    /** -1 waits until cancelled. */
    public static Task<?> delay(long milliseconds, CancellationToken token) {
        Task<Object> task = new Task<>();
        token.register(task::trySetCanceled);
        if (milliseconds == 0) {
            task.trySetResult(null);
        } else if (milliseconds > 0) {
            CompletableFuture.delayedExecutor(milliseconds, TimeUnit.MILLISECONDS, Coroutine.THREADS)
                    .execute(() -> task.trySetResult(null));
        }
        return task;
    }

    public static Task<?> whenAll(Iterable<? extends Task<?>> tasks) {
        return afterAll(Seq.of(tasks).toList(), () -> null);
    }

    public static <T, A> Task<A> whenAll(Iterable<? extends Task<T>> tasks, Function<Seq<T>, A> collect) {
        List<? extends Task<T>> all = Seq.of(tasks).toList();
        return afterAll(all, () -> collect.apply(Seq.of(all).select(Task::await)));
    }

    private static <A> Task<A> afterAll(List<? extends Task<?>> tasks, Supplier<A> result) {
        Task<A> whole = new Task<>();
        Runnable check = () -> {
            if (tasks.stream().allMatch(Task::isCompleted)) {
                List<RuntimeException> failures = new ArrayList<>();
                tasks.stream().filter(Task::isFaulted).forEach((Task<?> task) -> failures.addAll(task.failures));
                if (!failures.isEmpty()) {
                    whole.end(null, failures, false);
                } else if (tasks.stream().anyMatch(Task::isCanceled)) {
                    whole.trySetCanceled();
                } else {
                    whole.endWith(result);
                }
            }
        };
        tasks.forEach((Task<?> task) -> task.whenEnded(check));
        check.run();
        return whole;
    }

    public static <S extends Task<?>> Task<S> whenAny(Iterable<S> tasks) {
        Task<S> first = new Task<>();
        for (S task : tasks) {
            ((Task<?>) task).whenEnded(() -> first.trySetResult(task));
        }
        return first;
    }

    public <R> Task<R> continueWith(Function<? super Task<T>, R> next) {
        Task<R> task = new Task<>();
        Runnable work = Ambient.carriedInto(() -> task.endWith(() -> next.apply(this)));
        whenEnded(() -> Coroutine.THREADS.execute(work));
        return task;
    }

    public Task<?> continueWithAction(Consumer<? super Task<T>> next) {
        return continueWith(task -> withoutResult(() -> next.accept(task)).get());
    }

    private void endWith(Supplier<T> work) {
        T value;
        try {
            value = work.get();
        } catch (RuntimeException e) {
            end(null, List.of(e), e instanceof OperationCanceledException);
            return;
        } catch (Error e) {
            ended.completeExceptionally(e);
            end(null, List.of(), false);
            return;
        }
        trySetResult(value);
    }

    public boolean trySetResult(T value) {
        return end(value, List.of(), false);
    }

    public boolean trySetException(RuntimeException failure) {
        return end(null, List.of(failure), false);
    }

    public boolean trySetCanceled() {
        return end(null, List.of(new TaskCanceledException()), true);
    }

    public static void requireFirst(boolean set) {
        if (!set) {
            throw new InvalidOperationException("An attempt was made to transition a task to a final state when it had already completed.");
        }
    }

    private boolean end(T value, List<RuntimeException> thrown, boolean isCanceled) {
        synchronized (continuations) {
            if (ended.isDone() && !ended.isCompletedExceptionally()) {
                return false;
            }
            result = value;
            failures = thrown;
            canceled = isCanceled;
            ended.complete(null);
        }
        continuations.forEach(Runnable::run);
        return true;
    }

    private void whenEnded(Runnable next) {
        if (!runLater(next)) {
            next.run();
        }
    }

    /** False, with nothing kept, if the task has ended. */
    private boolean runLater(Runnable next) {
        synchronized (continuations) {
            return !isCompleted() && continuations.add(next);
        }
    }

    /** Throws the first failure. Inside an {@code async} body, lets the caller go on meanwhile. */
    public T await() {
        Coroutine.suspend(this::runLater);
        return join();
    }

    /** Blocks, and throws the first failure. */
    public T join() {
        block();
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return result;
    }

    /** Blocks, and throws all failures together. */
    public T getResult() {
        block();
        if (!failures.isEmpty()) {
            throw canceled ? new AggregateException(new TaskCanceledException()) : getException();
        }
        return result;
    }

    public boolean waitFor(long milliseconds) {
        whenAny(List.<Task<?>>of(this, delay(milliseconds))).block();
        boolean inTime = isCompleted();
        if (inTime) {
            getResult();
        }
        return inTime;
    }

    /** An Error, such as a failed assertion, passes through unwrapped. */
    private void block() {
        try {
            ended.join();
        } catch (CompletionException e) {
            throw (Error) e.getCause();
        }
    }

    public boolean isCompleted() {
        return ended.isDone();
    }

    public boolean isFaulted() {
        return isCompleted() && !failures.isEmpty() && !canceled;
    }

    public boolean isCanceled() {
        return isCompleted() && canceled;
    }

    public TaskStatus getStatus() {
        if (!isCompleted()) {
            return TaskStatus.WAITING_FOR_ACTIVATION;
        }
        return isCanceled() ? TaskStatus.CANCELED : isFaulted() ? TaskStatus.FAULTED : TaskStatus.RAN_TO_COMPLETION;
    }

    public AggregateException getException() {
        return isFaulted() ? new AggregateException(failures) : null;
    }

    @Override
    public void close() {}

    public static <T> Task<T> canceled() {
        Task<T> task = new Task<>();
        task.trySetCanceled();
        return task;
    }
}
