using System;

namespace Bridge.Support;

/// <summary>The members of Math that round or overflow otherwise than .NET's.</summary>
public static class Maths
{
    /// <summary>The least value has no opposite, and stays negative.</summary>
    public static int Abs(int value) => value < 0 ? -value : value;

    public static long Abs(long value) => value < 0 ? -value : value;

    /// <summary>Rounds a half towards positive infinity.</summary>
    public static long Round(double value) => long.CreateSaturating(HalfUp(value));

    public static int Round(float value) => int.CreateSaturating(HalfUp(value));

    public static double Signum(double value) => value > 0 ? 1 : value < 0 ? -1 : value;

    public static float Signum(float value) => (float)Signum((double)value);

    public static int FloorDiv(int a, int b) => (int)FloorDiv((long)a, b);

    public static long FloorDiv(long a, long b) => b == -1 ? -a : a / b - (a % b != 0 && (a ^ b) < 0 ? 1 : 0);

    public static int FloorMod(long a, int b) => (int)FloorMod(a, (long)b);

    public static long FloorMod(long a, long b) => a - FloorDiv(a, b) * b;

    public static int AddExact(int a, int b) => ToIntExact((long)a + b);

    public static int SubtractExact(int a, int b) => ToIntExact((long)a - b);

    public static int MultiplyExact(int a, int b) => ToIntExact((long)a * b);

    public static long AddExact(long a, long b) => ToLongExact((Int128)a + b);

    public static long SubtractExact(long a, long b) => ToLongExact((Int128)a - b);

    public static long MultiplyExact(long a, long b) => ToLongExact((Int128)a * b);

    public static int ToIntExact(long value) =>
        value == (int)value ? (int)value : throw new ArithmeticException("integer overflow");

    public static long ToLongExact(Int128 value) =>
        value == (long)value ? (long)value : throw new ArithmeticException("long overflow");

    public static double Pow(double value, double power) => Math.Abs(value) == 1 && !double.IsFinite(power) ? double.NaN : Math.Pow(value, power);

    /// <summary>One step of Newton's method mends the last digit, which C's library may miss even for a perfect cube.</summary>
    public static double Cbrt(double value)
    {
        var root = Math.Cbrt(value);
        var square = root * root;
        var excess = Math.FusedMultiplyAdd(square, root, -value) + Math.FusedMultiplyAdd(root, root, -square) * root;
        return double.IsNormal(value) ? root - excess / (3 * square) : root;
    }

    public static double ToRadians(double degrees) => degrees * (Math.PI / 180);

    public static double ToDegrees(double radians) => radians * (180 / Math.PI);

    public static double Ulp(double value) =>
        Math.BitIncrement(Math.Abs(value)) is var next && double.IsFinite(next) ? next - Math.Abs(value) : Math.Abs(value) - Math.BitDecrement(Math.Abs(value));

    private static double HalfUp(double value) => Math.Floor(value) + (value - Math.Floor(value) >= 0.5 ? 1 : 0);

    /// <summary>Exact for small values, where adding 1 would lose their digits.</summary>
    public static double Log1p(double value) =>
        1 + value is var sum && (sum == 1 || double.IsPositiveInfinity(sum)) ? value : Math.Log(sum) * value / (sum - 1);

    public static double Expm1(double value) => Math.Exp(value) switch
    {
        1 => value,
        var power when power - 1 == -1 || double.IsInfinity(power) => power - 1,
        var power => (power - 1) * value / Math.Log(power),
    };
}
