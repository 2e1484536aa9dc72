using System;

namespace Bridge.Support;

/// <summary>Tells its observers of a change, the latest to be added first.</summary>
[JavaName("java.util.Observable")]
public class Observable
{
    private readonly CopyOnWriteArrayList<Action<Observable, object>> observers = [];
    private volatile bool changed;

    public virtual void AddObserver(Action<Observable, object> observer) => observers.AddIfAbsent(Java.NotNull(observer));

    public virtual void DeleteObserver(Action<Observable, object> observer) => observers.Remove(observer);

    public virtual int CountObservers() => observers.Count;

    public virtual bool HasChanged() => changed;

    public void SetChanged() => changed = true;

    public virtual void NotifyObservers() => NotifyObservers(null);

    public virtual void NotifyObservers(object argument)
    {
        if (!changed) return;
        changed = false;
        var due = observers.CopyInto(new Action<Observable, object>[0]);
        for (var at = due.Length - 1; at >= 0; at--) due[at](this, argument);
    }
}
