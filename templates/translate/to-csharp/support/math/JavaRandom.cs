using System;
using System.Collections.Generic;

namespace Bridge.Support;

/// <summary>The generator that java.util.Random specifies, so that a seed gives the same numbers.</summary>
[JavaName("java.util.Random")]
public class JavaRandom
{
    private const long Multiplier = 0x5DEECE66D, Mask = (1L << 48) - 1;

    private long state;
    private double? spareGaussian;

    public JavaRandom() : this(Random.Shared.NextInt64()) { }
    public JavaRandom(long seed) => state = (seed ^ Multiplier) & Mask;

    public static JavaRandom Shared { get; } = new();

    public virtual void SetSeed(long seed) => (state, spareGaussian) = ((seed ^ Multiplier) & Mask, null);
    public virtual int NextInt() => Next(32);
    public virtual long NextLong() => ((long)Next(32) << 32) + Next(32);
    public virtual bool NextBoolean() => Next(1) != 0;
    public virtual float NextFloat() => Next(24) / (float)(1 << 24);
    public virtual double NextDouble() => (((long)Next(26) << 27) + Next(27)) / (double)(1L << 53);
    public virtual int NextInt(int origin, int bound) => Between(origin, bound, NextInt);
    public virtual long NextLong(long origin, long bound) => Between(origin, bound, NextLong);

    public virtual long NextLong(long bound) =>
        bound <= 0 ? throw new ArgumentException("bound must be positive") : NextLong(0, bound);

    public virtual double NextDouble(double origin, double bound) =>
        Math.Min(NextDouble() * (bound - origin) + origin, Math.BitDecrement(bound));

    public virtual int NextInt(int bound)
    {
        if (bound <= 0) throw new ArgumentException("bound must be positive");
        return int.IsPow2(bound) ? (int)((bound * (long)Next(31)) >> 31) : Below(bound, () => Next(31));
    }

    public IEnumerable<int> Ints(long count, int origin, int bound)
    {
        for (; count > 0; count--) yield return NextInt(origin, bound);
    }

    public virtual void NextBytes(sbyte[] bytes)
    {
        for (int i = 0, word = 0; i < bytes.Length; i++) bytes[i] = (sbyte)(word = i % 4 == 0 ? NextInt() : word >> 8);
    }

    public virtual double NextGaussian()
    {
        if (spareGaussian is { } spare)
        {
            spareGaussian = null;
            return spare;
        }
        while (true)
        {
            var (x, y) = (2 * NextDouble() - 1, 2 * NextDouble() - 1);
            var square = x * x + y * y;
            if (square is >= 1 or 0) continue;
            var factor = Math.Sqrt(-2 * Math.Log(square) / square);
            spareGaussian = y * factor;
            return x * factor;
        }
    }

    protected virtual int Next(int bits)
    {
        lock (this) return (int)((state = (state * Multiplier + 0xB) & Mask) >>> (48 - bits));
    }

    private static T Between<T>(T origin, T bound, Func<T> next) where T : System.Numerics.IBinaryInteger<T>
    {
        if (origin >= bound) throw new ArgumentException("bound must be greater than origin");
        var span = bound - origin;
        if (T.IsZero(span & (span - T.One))) return (next() & (span - T.One)) + origin;
        if (span > T.Zero) return Below(span, () => next() >>> 1) + origin;
        while (true)
        {
            if (next() is var value && value >= origin && value < bound) return value;
        }
    }

    // Draws again when a number falls in the last, incomplete run of the bound.
    private static T Below<T>(T bound, Func<T> next) where T : System.Numerics.IBinaryInteger<T>
    {
        while (true)
        {
            var drawn = next();
            if (drawn - drawn % bound + (bound - T.One) >= T.Zero) return drawn % bound;
        }
    }

    public IEnumerable<double> Doubles(long count)
    {
        for (; count > 0; count--) yield return NextDouble();
    }
}
