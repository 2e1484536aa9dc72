using System.Collections.Generic;
using System.Threading;

namespace Bridge.Support;

/// <summary>What threads wait for while they give up a lock.</summary>
[JavaName("java.util.concurrent.locks.Condition")]
public sealed class Condition(ReentrantLock guard)
{
    private readonly List<Thread> waiting = [];

    public void Signal() => Waiting.When(waiting, () => true, 0, () => waiting.Count > 0 && waiting.Remove(waiting[0]));

    public void SignalAll() => Waiting.When(waiting, () => true, 0, () => waiting.RemoveAll(_ => true));

    /// <summary>False if time ran out.</summary>
    public bool Await(long millis = Waiting.Forever)
    {
        var (self, holds) = (Thread.CurrentThread, guard.GetHoldCount());
        if (holds == 0) throw new SynchronizationLockException();
        lock (waiting) waiting.Add(self);
        for (var left = holds; left > 0; left--) guard.Unlock();
        try
        {
            return Waiting.When(waiting, () => !waiting.Contains(self), millis, () => true);
        }
        finally
        {
            lock (waiting) waiting.Remove(self);
            for (; holds > 0; holds--) guard.Lock();
        }
    }
}
