using System.Threading;

namespace Bridge.Support;

/// <summary>Volatile fields of the types that C# cannot make volatile.</summary>
public static class Volatiles
{
    private static readonly Lock Turn = new();

    public static T Read<T>(ref T stored)
    {
        lock (Turn) return stored;
    }

    public static void Write<T>(ref T stored, T value)
    {
        lock (Turn) stored = value;
    }
}
