using System;

namespace Bridge.Support;

/// <summary>A future that whoever runs it completes.</summary>
[JavaName("java.util.concurrent.FutureTask")]
public class FutureTask<T>(Func<T> work) : Future<T>
{
    public virtual void Run() => Run(work);
}
