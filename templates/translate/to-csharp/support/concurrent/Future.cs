using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Bridge.Support;

/// <summary>A result that is still to come: Java's Future and CompletableFuture.</summary>
[JavaName("java.util.concurrent.CompletableFuture")]
public class Future<T> : IRetypable
{
    private readonly Stack<Action> followers = [];
    private T value;
    private Exception fault;
    private bool done;

    public bool IsDone() => Volatile.Read(ref done);
    public bool IsCancelled() => IsDone() && fault is CancellationException;
    public bool IsCompletedExceptionally() => IsDone() && fault != null;
    public bool Complete(T result) => Settle(result, null);
    public bool CompleteExceptionally(Exception failure) => Settle(default, Java.NotNull(failure));
    public bool Cancel() => Settle(default, new CancellationException());
    public T GetNow(T otherwise) => IsDone() ? Join() : otherwise;
    public T Join() => Awaited(Waiting.Forever) == null ? value : throw (IsCancelled() ? fault : Wrapped(fault));

    public T Get(long millis = Waiting.Forever)
    {
        var cause = Awaited(millis) is CompletionException { InnerException: { } inner } ? inner : fault;
        return cause == null ? value : throw (IsCancelled() ? fault : new ExecutionException(Java.Str(cause), cause));
    }

    public Future<R> ThenApply<R>(Func<T, R> next) => Handle((_, _) => next(Join()));
    public Future<object> ThenAccept(Action<T> next) => ThenApply(result => Future.Returning(() => next(result))());
    public Future<object> ThenRun(Action next) => ThenAccept(_ => next());

    public Future<R> ThenCombine<U, R>(Future<U> other, Func<T, U, R> combine) =>
        ThenCompose(first => other.ThenApply(second => combine(first, second)));

    public Future<T> Exceptionally(Func<Exception, T> recover) =>
        Handle((result, failure) => failure == null ? result : recover(failure));

    public Future<T> WhenComplete(Action<T, Exception> observe) => Handle((result, failure) =>
    {
        observe(result, failure);
        return Join();
    });

    public Future<R> Handle<R>(Func<T, Exception, R> next)
    {
        var result = new Future<R>();
        Afterwards(() => result.Run(() => next(value, fault)));
        return result;
    }

    public Future<R> ThenCompose<R>(Func<T, Future<R>> next)
    {
        var (result, inner) = (new Future<R>(), ThenApply(next));
        inner.Afterwards(() => (inner.value ?? Future.Completed<R>(default)).Afterwards(() => result.Run(() => inner.Join().Join())));
        return result;
    }

    internal void Run(Func<T> work)
    {
        try
        {
            if (!IsDone()) Complete(work());
        }
        catch (Exception failure)
        {
            CompleteExceptionally(Wrapped(failure));
        }
    }

    private static Exception Wrapped(Exception failure) => failure as CompletionException ?? new(Java.Str(failure), failure);

    private Exception Awaited(long millis) =>
        Waiting.When(followers, () => done, millis, () => true) ? fault : throw new JavaTimeoutException();

    private void Afterwards(Action follower)
    {
        lock (followers)
        {
            if (!done)
            {
                followers.Push(follower);
                return;
            }
        }
        follower();
    }

    private bool Settle(T result, Exception failure)
    {
        if (!Waiting.When(followers, () => !done, 0, () => ((value, fault, done) = (result, failure, true)).done)) return false;
        while (followers.TryPop(out var follower)) follower();
        return true;
    }

    /// <summary>The same outcome, handed on by another thread.</summary>
    public Future<T> Elsewhere(Action<Action> executor = null) =>
        Handle((_, _) => Future.Supply(Join, executor)).ThenCompose<T>(later => later);

    object IRetypable.WithArguments(Type[] arguments) => Views.Retyped(this, nameof(As), arguments);

    private Future<R> As<R>()
    {
        var seen = new Future<R>();
        Afterwards(() => seen.Settle(Views.Cast<R>(value), fault));
        return seen;
    }
}

public static class Future
{
    public static Future<T> Completed<T>(T result)
    {
        var future = new Future<T>();
        future.Complete(result);
        return future;
    }

    public static Future<T> Supply<T>(Func<T> work, Action<Action> executor = null)
    {
        var future = new Future<T>();
        (executor ?? (job => Task.Run(job)))(() => future.Run(work));
        return future;
    }

    public static Future<T> Failed<T>(Exception failure)
    {
        var future = new Future<T>();
        future.CompleteExceptionally(failure);
        return future;
    }

    /// <summary>Waits for every one, and then fails if any has.</summary>
    public static Future<object> AllOf(params Future<object>[] futures) => futures
        .Aggregate(Completed<object>(null), (all, next) => all.ThenCompose(_ => next.Handle<object>((_, _) => null)))
        .ThenRun(() => Array.ForEach(futures, future => future.Join()));

    public static Func<object> Returning(Action work) => () =>
    {
        work();
        return null;
    };
}
