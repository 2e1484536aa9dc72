using System;
using System.Collections.Generic;
using System.Linq;

namespace Bridge.Support;

/// <summary>Tells a bean's listeners of changes: first those of every property, and then those of the one that changed.</summary>
[JavaName("java.beans.PropertyChangeSupport")]
public class PropertyChangeSupport(object bean)
{
    private readonly List<(string Name, Action<PropertyChangeEvent> Listener)> listeners = [];

    public void Add(string name, Action<PropertyChangeEvent> listener)
    {
        lock (listeners) if (listener != null) listeners.Add((name, listener));
    }

    public void Remove(string name, Action<PropertyChangeEvent> listener)
    {
        lock (listeners)
        {
            if (listeners.FindIndex(own => own.Name == name && Java.Equal(listener, own.Listener)) is >= 0 and var at) listeners.RemoveAt(at);
        }
    }

    public void Fire(string name, object oldValue, object newValue)
    {
        if (oldValue != null && Java.Equal(oldValue, newValue)) return;
        var change = new PropertyChangeEvent(bean, name, oldValue, newValue);
        List<Action<PropertyChangeEvent>> due;
        lock (listeners) due = [.. listeners.Where(own => own.Name == null || own.Name == name).OrderBy(own => own.Name != null).Select(own => own.Listener)];
        due.ForEach(listener => listener(change));
    }
}
