using System;

namespace Bridge.Support;

[JavaName("java.util.EventObject")]
public class EventObject(object source)
{
    private readonly object source = source ?? throw new ArgumentException("null source");

    public virtual object GetSource() => source;

    public override string ToString() => $"{JavaNames.Of(GetType())}[source={Java.Str(source)}]";
}
