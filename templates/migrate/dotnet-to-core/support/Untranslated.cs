using System;

namespace Bridge.Support;

/// <summary>Thrown by code that has not been moved yet. The request then fails, even if that code catches it.</summary>
public sealed class Untranslated : Exception
{
    public Untranslated(string reason) : base("Not translated: " + reason) => System.Web.HttpContext.Current?.Spoil(this);

    public static T Value<T>(string reason) => throw new Untranslated(reason);
}
