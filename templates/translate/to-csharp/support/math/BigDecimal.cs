using System;
using System.Globalization;
using System.Numerics;
using System.Text;

namespace Bridge.Support;

/// <summary>A decimal number of any size whose scale is part of its value, so that 2.0 and 2.00 are not equal.</summary>
[JavaName("java.math.BigDecimal")]
public sealed class BigDecimal : JavaNumber, IOrdered<BigDecimal>, IExactNumber
{
    public const int RoundUp = 0, RoundDown = 1, RoundCeiling = 2, RoundFloor = 3, RoundHalfUp = 4, RoundHalfDown = 5, RoundHalfEven = 6, RoundUnnecessary = 7;

    public static readonly BigDecimal Zero = new(0), One = new(1), Ten = new(10);

    public BigDecimal(Scaled value) => Exact = value;
    public BigDecimal(long value) : this(new Scaled(value, 0)) { }
    public BigDecimal(string text) : this(Parse(text)) { }
    public BigDecimal(IExactNumber unscaled, int scale = 0) : this(new Scaled(unscaled.Exact.Unscaled, scale)) { }
    public BigDecimal(double value) : this(double.IsFinite(value) ? Scaled.Held(value) : throw new NumberFormatException("Infinite or NaN")) { }

    public Scaled Exact { get; }

    bool IExactNumber.IsInteger => false;

    private BigInteger Unscaled => Exact.Unscaled;

    public static BigDecimal ValueOf(long unscaled, int scale = 0) => Of(unscaled, scale);

    public static BigDecimal ValueOf(double value) => new(Java.Str(value));

    public int Scale() => Exact.Scale;
    public int Precision() => Exact.Precision;
    public int Signum() => Unscaled.Sign;
    public BigDecimal Ulp() => Of(1, Scale());
    public BigDecimal Negate() => Of(-Unscaled, Scale());
    public BigDecimal Abs() => Signum() < 0 ? Negate() : this;
    public BigDecimal Min(BigDecimal other) => CompareTo(other) <= 0 ? this : other;
    public BigDecimal Max(BigDecimal other) => CompareTo(other) >= 0 ? this : other;
    public BigDecimal Subtract(BigDecimal other) => Add(other.Negate());
    public BigDecimal Multiply(BigDecimal other) => Of(Unscaled * other.Unscaled, Scale() + other.Scale());

    public BigDecimal Add(BigDecimal other)
    {
        var scale = Math.Max(Scale(), other.Scale());
        return Of(At(scale) + other.At(scale), scale);
    }

    /// <summary>The exact quotient. One that never ends is an error.</summary>
    public BigDecimal Divide(BigDecimal divisor)
    {
        CheckDivisor(divisor);
        var preferred = Scale() - divisor.Scale();
        var places = (int)BigInteger.Abs(divisor.Unscaled).GetBitLength();
        var quotient = BigInteger.DivRem(Unscaled * Scaled.Ten(places), divisor.Unscaled, out var rest);
        if (!rest.IsZero) throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        return new(new Scaled(quotient, preferred + places).Strip(preferred));
    }

    public BigDecimal Divide(BigDecimal divisor, RoundingMode mode) => Divide(divisor, Scale(), mode);

    public BigDecimal Divide(BigDecimal divisor, int scale, RoundingMode mode)
    {
        var shift = scale - Scale() + divisor.Scale();
        return Of(Scaled.Divide(Unscaled * Scaled.Ten(Math.Max(shift, 0)), divisor.Unscaled * Scaled.Ten(Math.Max(-shift, 0)), mode.Rule), scale);
    }

    public BigDecimal Divide(BigDecimal divisor, MathContext context)
    {
        if (context.Precision == 0 || Signum() == 0 || divisor.Signum() == 0) return Divide(divisor);
        var shift = Exact.Exponent - divisor.Exact.Exponent;
        var exponent = Abs().CompareTo(divisor.Abs().ScaleByPowerOfTen(shift)) < 0 ? shift - 1 : shift;
        var quotient = Divide(divisor, context.Precision - 1 - exponent, context.Mode).Round(context);
        return quotient.Multiply(divisor).CompareTo(this) == 0 ? new(quotient.Exact.Strip(Scale() - divisor.Scale())) : quotient;
    }

    public BigDecimal DivideToIntegralValue(BigDecimal divisor)
    {
        CheckDivisor(divisor);
        var preferred = Scale() - divisor.Scale();
        var whole = Divide(divisor, 0, RoundingMode.DOWN);
        return preferred >= 0 ? whole.SetScale(preferred) : new(whole.Exact.Strip(preferred));
    }

    public BigDecimal Remainder(BigDecimal divisor) => Subtract(DivideToIntegralValue(divisor).Multiply(divisor));
    public BigDecimal[] DivideAndRemainder(BigDecimal divisor) => [DivideToIntegralValue(divisor), Remainder(divisor)];

    public BigDecimal Pow(int power) =>
        power is < 0 or > 999_999_999 ? throw new ArithmeticException("Invalid operation") : Of(BigInteger.Pow(Unscaled, power), Scale() * power);

    /// <summary>Squares and multiplies at a working precision, as ANSI X3.274 prescribes.</summary>
    public BigDecimal Pow(int power, MathContext context)
    {
        if (context.Precision == 0 || power == 0) return Pow(power);
        var (size, length) = (Math.Abs(power), Java.Str(Math.Abs(power)).Length);
        if (length > context.Precision) throw new ArithmeticException("Invalid operation");
        var working = new MathContext(context.Precision + length + 1, context.Mode);
        var result = One;
        for (var bit = int.Log2(size); bit >= 0; bit--)
        {
            result = result.Multiply(result).Round(working);
            if ((size >> bit & 1) == 1) result = result.Multiply(this).Round(working);
        }
        return (power < 0 ? One.Divide(result, working) : result).Round(context);
    }

    public BigDecimal Sqrt(MathContext context)
    {
        if (Signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        var places = Math.Max(Scale(), 0) + context.Precision + 2;
        var root = Scaled.Root(At(2 * places));
        // A last digit of one stands for all that follows an inexact root.
        var isExact = root * root == At(2 * places);
        if (!isExact && context.Precision == 0) throw new ArithmeticException("Computed square root not exact.");
        return new(new Scaled(root * 10 + (isExact ? 0 : 1), places + 1).Round(context.Precision, context.Mode.Rule).Strip(Scale() / 2));
    }

    public BigDecimal Round(MathContext context) => new(Exact.Round(context.Precision, context.Mode.Rule));
    public BigDecimal SetScale(int scale) => SetScale(scale, RoundingMode.UNNECESSARY);
    public BigDecimal SetScale(int scale, RoundingMode mode) => new(Exact.Rescale(scale, mode.Rule));
    public BigDecimal StripTrailingZeros() => Signum() == 0 ? Zero : new(Exact.Strip(int.MinValue));
    public BigDecimal ScaleByPowerOfTen(int power) => Of(Unscaled, Scale() - power);
    public BigDecimal MovePointLeft(int places) => MovePointRight(-places);

    public BigDecimal MovePointRight(int places) =>
        places == 0 ? this : ScaleByPowerOfTen(places).SetScale(Math.Max(Scale() - places, 0));

    public override int IntValue() => (int)LongValue();
    public override long LongValue() => (long)(ulong)(At(0) & ulong.MaxValue);
    public override float FloatValue() => float.Parse(ToString(), CultureInfo.InvariantCulture);
    public override double DoubleValue() => double.Parse(ToString(), CultureInfo.InvariantCulture);
    public int IntValueExact() => LongValueExact() == IntValue() ? IntValue() : throw new ArithmeticException("Overflow");
    public long LongValueExact() => Exact.Exponent < 19 && SetScale(0).Unscaled == LongValue() ? LongValue() : throw new ArithmeticException("Overflow");

    public int CompareTo(BigDecimal other) =>
        Math.Max(Scale(), other.Scale()) is var scale ? Math.Sign(At(scale).CompareTo(other.At(scale))) : 0;

    public override bool Equals(object other) => other is BigDecimal number && Exact == number.Exact;
    public override int GetHashCode() => 31 * HashOf(Unscaled) + Scale();

    public string ToPlainString() =>
        Exact.Parts() is var (whole, fraction) ? Sign + whole + (fraction == "" ? "" : "." + fraction) : null;

    public override string ToString()
    {
        var (digits, exponent) = (Exact.Digits, Exact.Exponent);
        if (Scale() >= 0 && exponent >= -6) return ToPlainString();
        return $"{Sign}{(digits.Length > 1 ? digits.Insert(1, ".") : digits)}E{(exponent < 0 ? "" : "+")}{Java.Str(exponent)}";
    }

    /// <summary>Java's hash of a big integer, over its 32-bit words from the top.</summary>
    public static int HashOf(BigInteger value) =>
        value.IsZero ? 0 : value.Sign * (31 * HashOf(BigInteger.Abs(value) >> 32) + (int)(uint)(BigInteger.Abs(value) & uint.MaxValue));

    private string Sign => Signum() < 0 ? "-" : "";

    private static BigDecimal Of(BigInteger unscaled, int scale) => new(new Scaled(unscaled, scale));

    private BigInteger At(int scale) => Exact.Rescale(scale, Rounding.Down).Unscaled;

    private void CheckDivisor(BigDecimal divisor)
    {
        if (divisor.Signum() == 0) throw new ArithmeticException(Signum() == 0 ? "Division undefined" : "Division by zero");
    }

    private static Scaled Parse(string text)
    {
        if (text.Length == 0) throw new NumberFormatException();
        var (digits, places, exponent) = (new StringBuilder(), -1, 0);
        for (var at = text[0] is '-' or '+' ? 1 : 0; at < text.Length; at++)
        {
            if (char.IsDigit(text[at]))
            {
                digits.Append((int)char.GetNumericValue(text[at]));
                if (places >= 0) places++;
            }
            else if (text[at] == '.') places = places < 0 ? 0 : throw new NumberFormatException("Character array contains more than one decimal point.");
            else if (text[at] is 'e' or 'E')
            {
                if (!int.TryParse(text[(at + 1)..], NumberStyles.AllowLeadingSign, CultureInfo.InvariantCulture, out exponent))
                {
                    throw new NumberFormatException(text[(at + 1)..] is "" or "+" or "-" ? null : "Not a digit.");
                }
                break;
            }
            else throw new NumberFormatException($"Character {text[at]} is neither a decimal digit number, decimal point, nor \"e\" notation exponential mark.");
        }
        if (digits.Length == 0) throw new NumberFormatException("No digits found.");
        return new(BigInteger.Parse(digits.ToString()) * (text[0] == '-' ? -1 : 1), Math.Max(places, 0) - exponent);
    }

    public string ToEngineeringString()
    {
        var exponent = Exact.Exponent;
        if (Scale() >= 0 && exponent >= -6) return ToPlainString();
        var power = Maths.FloorDiv(Signum() == 0 ? exponent + 2 : exponent, 3) * 3;
        return ScaleByPowerOfTen(-power).ToPlainString() + (power == 0 ? "" : $"E{(power < 0 ? "" : "+")}{Java.Str(power)}");
    }
}
