using System;
using System.Threading;

namespace Bridge.Support;

/// <summary>A thread that can be extended, has an interrupted flag, and does not end the process when it fails.</summary>
[JavaName("java.lang.Thread")]
public class JavaThread(Action body = null, string name = null)
{
    private static int unnamed = -1;

    [ThreadStatic]
    private static JavaThread current;

    private Thread thread;
    private volatile bool interrupted;

    public string Name { get; set; } = name ?? $"Thread-{Interlocked.Increment(ref unnamed)}";
    public bool IsDaemon { get; set; } = current?.IsDaemon ?? false;

    public Action<JavaThread, Exception> OnFailure { get; set; }

    public static JavaThread Current =>
        current ??= new(null, Thread.CurrentThread.Name ?? "main") { thread = Thread.CurrentThread };

    public static void Sleep(long millis) =>
        Blocked(() => Thread.Sleep(millis < 0 ? throw new ArgumentException("timeout value is negative") : int.CreateSaturating(millis)), "sleep interrupted");

    /// <summary>Object.wait, for which zero means for ever.</summary>
    public static void Wait(object gate, long millis = 0) => Blocked(() => Monitor.Wait(gate, Limit(millis)));

    /// <summary>Reads and clears the current thread's flag.</summary>
    public static bool Interrupted()
    {
        try
        {
            Sleep(0);
            return false;
        }
        catch (InterruptedException)
        {
            return true;
        }
    }

    public virtual void Run() => body?.Invoke();
    public bool IsAlive() => thread?.IsAlive ?? false;
    public bool IsInterrupted() => interrupted;
    public void Join(long millis = 0) => Blocked(() => thread?.Join(Limit(millis)));

    public virtual void Interrupt()
    {
        interrupted = true;
        thread?.Interrupt();
    }

    public virtual void Start()
    {
        thread = thread != null ? throw new ArgumentException() : new(Guarded) { IsBackground = IsDaemon, Name = Name };
        thread.Start();
    }

    private static int Limit(long millis) => millis == 0 ? Timeout.Infinite : int.CreateSaturating(millis);

    private static void Blocked(Action wait, string message = null)
    {
        try
        {
            wait();
        }
        catch (ThreadInterruptedException)
        {
            Current.interrupted = false;
            throw new InterruptedException(message);
        }
    }

    private void Guarded()
    {
        current = this;
        try
        {
            Run();
        }
        catch (Exception fault)
        {
            if (OnFailure != null) OnFailure(this, fault);
            else Console.Error.Write($"Exception in thread \"{Name}\" {Throwables.StackTraceOf(fault)}");
        }
    }
}
