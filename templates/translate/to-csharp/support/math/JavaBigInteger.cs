using System;
using System.Globalization;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Bridge.Support;

/// <summary>An integer of any size that, unlike .NET's, can be null.</summary>
[JavaName("java.math.BigInteger")]
public sealed class JavaBigInteger(BigInteger value) : JavaNumber, IOrdered<JavaBigInteger>, IExactNumber
{
    public static readonly JavaBigInteger Zero = new(0), One = new(1), Two = new(2), Ten = new(10);

    public JavaBigInteger(string text, int radix = 10) : this(Parse(text, radix)) { }

    public JavaBigInteger(sbyte[] bytes)
        : this(bytes.Length == 0 ? throw new NumberFormatException("Zero length BigInteger") : new BigInteger((byte[])(object)bytes, isBigEndian: true)) { }

    public JavaBigInteger(int sign, sbyte[] magnitude) : this(sign * new BigInteger((byte[])(object)magnitude, isUnsigned: true, isBigEndian: true)) { }

    public BigInteger Value { get; } = value;
    public Scaled Exact => new(Value, 0);

    bool IExactNumber.IsInteger => true;

    public static JavaBigInteger ValueOf(long value) => new(value);

    public JavaBigInteger Add(JavaBigInteger other) => new(Value + other.Value);
    public JavaBigInteger Subtract(JavaBigInteger other) => new(Value - other.Value);
    public JavaBigInteger Multiply(JavaBigInteger other) => new(Value * other.Value);
    public JavaBigInteger Divide(JavaBigInteger other) => new(Value / other.Divisor);
    public JavaBigInteger Remainder(JavaBigInteger other) => new(Value % other.Divisor);
    public JavaBigInteger[] DivideAndRemainder(JavaBigInteger other) => [Divide(other), Remainder(other)];
    public JavaBigInteger Mod(JavaBigInteger other) => new((Value % other.Modulus + other.Value) % other.Value);

    public JavaBigInteger Pow(int power) =>
        power < 0 ? throw new ArithmeticException("Negative exponent") : new(BigInteger.Pow(Value, power));

    public JavaBigInteger Gcd(JavaBigInteger other) => new(BigInteger.GreatestCommonDivisor(Value, other.Value));
    public JavaBigInteger Abs() => new(BigInteger.Abs(Value));
    public JavaBigInteger Negate() => new(-Value);
    public JavaBigInteger Min(JavaBigInteger other) => Value < other.Value ? this : other;
    public JavaBigInteger Max(JavaBigInteger other) => Value > other.Value ? this : other;
    public JavaBigInteger And(JavaBigInteger other) => new(Value & other.Value);
    public JavaBigInteger Or(JavaBigInteger other) => new(Value | other.Value);
    public JavaBigInteger Xor(JavaBigInteger other) => new(Value ^ other.Value);
    public JavaBigInteger Not() => new(~Value);
    public JavaBigInteger ShiftLeft(int bits) => new(Value << bits);
    public JavaBigInteger ShiftRight(int bits) => new(Value >> bits);
    public JavaBigInteger SetBit(int bit) => new(Value | Bit(bit));
    public JavaBigInteger ClearBit(int bit) => new(Value & ~Bit(bit));
    public JavaBigInteger FlipBit(int bit) => new(Value ^ Bit(bit));
    public bool TestBit(int bit) => !(Value & Bit(bit)).IsZero;
    public int Signum() => Value.Sign;
    public int BitLength() => (int)Value.GetBitLength();
    public int BitCount() => (int)BigInteger.PopCount(Value < 0 ? ~Value : Value);
    public int GetLowestSetBit() => Value.IsZero ? -1 : (int)BigInteger.TrailingZeroCount(Value);
    public sbyte[] ToByteArray() => MemoryMarshal.Cast<byte, sbyte>(Value.ToByteArray(isBigEndian: true).AsSpan()).ToArray();

    public JavaBigInteger ModPow(JavaBigInteger power, JavaBigInteger modulus) =>
        new(BigInteger.ModPow((power.Value < 0 ? ModInverse(modulus) : Mod(modulus)).Value, BigInteger.Abs(power.Value), modulus.Value));

    public JavaBigInteger ModInverse(JavaBigInteger modulus)
    {
        BigInteger a = Mod(modulus).Value, b = modulus.Value, x = 1, y = 0;
        while (!b.IsZero) (a, b, x, y) = (b, a % b, y, x - a / b * y);
        return a.IsOne ? new JavaBigInteger(x).Mod(modulus) : throw new ArithmeticException("BigInteger not invertible.");
    }

    public JavaBigInteger Sqrt() => Value < 0 ? throw new ArithmeticException("Negative BigInteger") : new(Scaled.Root(Value));

    /// <summary>Miller and Rabin's test, on the first twenty primes.</summary>
    public bool IsProbablePrime(int certainty)
    {
        if (certainty <= 0) return true;
        int[] primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71];
        var number = BigInteger.Abs(Value);
        if (number <= primes[^1]) return Array.IndexOf(primes, (int)number) >= 0;
        var twos = (int)BigInteger.TrailingZeroCount(number - 1);
        return primes.All(prime =>
        {
            var power = BigInteger.ModPow(prime, (number - 1) >> twos, number);
            if (power.IsOne) return true;
            for (var i = 1; i < twos && power != number - 1; i++) power = power * power % number;
            return power == number - 1;
        });
    }

    public JavaBigInteger NextProbablePrime()
    {
        var next = Value < 0 ? throw new ArithmeticException($"start < 0: {this}") : Add(One);
        while (!next.IsProbablePrime(1)) next = next.Add(One);
        return next;
    }

    public override int IntValue() => (int)LongValue();
    public override long LongValue() => (long)(ulong)(Value & ulong.MaxValue);
    public override float FloatValue() => float.Parse(ToString(), CultureInfo.InvariantCulture);
    public override double DoubleValue() => double.Parse(ToString(), CultureInfo.InvariantCulture);
    public int IntValueExact() => Value == IntValue() ? IntValue() : throw new ArithmeticException("BigInteger out of int range");

    public long LongValueExact() =>
        Value == LongValue() ? LongValue() : throw new ArithmeticException("BigInteger out of long range");

    public int CompareTo(JavaBigInteger other) => Math.Sign(Value.CompareTo(other.Value));
    public override bool Equals(object other) => other is JavaBigInteger number && Value == number.Value;
    public override int GetHashCode() => BigDecimal.HashOf(Value);
    public override string ToString() => Value.ToString(CultureInfo.InvariantCulture);
    public string ToString(int radix) => Integers.ToText(Value, radix);

    private BigInteger Divisor => Value.IsZero ? throw new ArithmeticException("BigInteger divide by zero") : Value;

    private BigInteger Modulus => Value <= 0 ? throw new ArithmeticException("BigInteger: modulus not positive") : Value;

    private static BigInteger Bit(int bit) =>
        bit < 0 ? throw new ArithmeticException("Negative bit address") : BigInteger.One << bit;

    private static BigInteger Parse(string text, int radix)
    {
        var digits = text is ['-' or '+', ..] ? text[1..] : text;
        if (digits.Length == 0) throw new NumberFormatException("Zero length BigInteger");
        if (digits.AsSpan().ContainsAny('-', '+')) throw new NumberFormatException("Illegal embedded sign character");
        // Java reads the digits an int at a time, and its message shows only the group that it could not read.
        var (size, width) = (BigInteger.Zero, (int)Math.Log(int.MaxValue, radix));
        for (digits = digits.TrimStart('0'); digits.Length > 0;)
        {
            var length = (digits.Length - 1) % width + 1;
            (size, digits) = (size * BigInteger.Pow(radix, length) + Integers.ParseInt(digits[..length], radix), digits[length..]);
        }
        return text[0] == '-' ? -size : size;
    }
}
