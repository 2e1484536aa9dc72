using System;
using System.Collections.Concurrent;

namespace Bridge.Support;

/// <summary>Thrown by code that has no translation yet. A translated <c>catch (Exception e)</c> lets it through.</summary>
public sealed class Untranslated(string reason) : Error("Not translated: " + reason)
{
    private static readonly ConcurrentDictionary<string, Untranslated> UnsetFields = new(), SpoiledFields = new();

    public static T Value<T>(string reason) => throw new Untranslated(reason);

    /// <summary>A field's first value. If that meets a gap, only the field's readers fail, and not its whole class.</summary>
    public static T Attempt<T>(string name, Func<T> value)
    {
        try
        {
            return value();
        }
        catch (Untranslated gap)
        {
            UnsetFields[name] = gap;
            return default;
        }
    }

    /// <summary>Throws what <see cref="Attempt"/> caught, unless the field has been assigned since.</summary>
    public static T Checked<T>(string name, T value) =>
        SpoiledFields.TryGetValue(name, out var gap) || Equals(value, default(T)) && UnsetFields.TryGetValue(name, out gap) ? throw gap : value;

    /// <summary>Ends a static block that met this gap. The fields that it had still to set or fill will throw when they are read.</summary>
    public void Spoil(params string[] fields)
    {
        foreach (var name in fields) SpoiledFields[name] = this;
        if (fields.Length == 0) Console.Error.WriteLine($"A static block was cut short. {Message}");
    }
}
