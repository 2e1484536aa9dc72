using System;

namespace Bridge.Support;

/// <summary>Gives an inner class its outer instance before its base constructor runs, as Java does.</summary>
public sealed class Handover
{
    [ThreadStatic] private static object[] latest;

    public static Handover Give(object[] values)
    {
        latest = values;
        return null;
    }

    /// <summary>For the initialisers of the first fields, which run next.</summary>
    public static T Take<T>(int index)
    {
        (var value, latest[index]) = (latest[index], null);
        return (T)value;
    }
}
