package bridge.support;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * .NET's {@code decimal}: a 96-bit whole number and a scale from 0 to 28. Unlike a BigDecimal it rounds and overflows
 * at those limits, and 1.0 equals 1.00.
 */
public final class Decimal extends Number implements Comparable<Decimal>, Formattable {
    private static final int BITS = 96;
    private static final int MAX_SCALE = 28;

    public static final Decimal ZERO = of(0);
    public static final Decimal ONE = of(1);
    public static final Decimal MINUS_ONE = of(-1);
    public static final Decimal MAX_VALUE = of("79228162514264337593543950335");
    public static final Decimal MIN_VALUE = of("-79228162514264337593543950335");

    private final BigDecimal value;
    /** Zero has a sign too, which shows only in its double. */
    private final boolean negative;

    private Decimal(BigDecimal value) {
        this(value, value.signum() < 0);
    }

    private Decimal(BigDecimal value, boolean negative) {
        this.value = value;
        this.negative = negative;
    }

    Decimal ifZero(boolean isNegative) {
        return value.signum() == 0 ? new Decimal(value, isNegative) : this;
    }

    public static Decimal of(String literal) {
        return of(new BigDecimal(literal));
    }

    public static Decimal of(long whole) {
        return new Decimal(BigDecimal.valueOf(whole));
    }

    public static Decimal ofUnsigned(long whole) {
        return of(Long.toUnsignedString(whole));
    }

    /** Keeps 15 digits, so that 0.1 stays 0.1. */
    public static Decimal of(double real) {
        return ofDigits(real, 15);
    }

    /** Keeps 7 digits. */
    public static Decimal of(float real) {
        return ofDigits(real, 7);
    }

    /** Rounds away the decimal places that do not fit. */
    public static Decimal of(BigDecimal exact) {
        for (int scale = Math.max(0, Math.min(exact.scale(), MAX_SCALE)); scale >= 0; scale--) {
            BigDecimal rounded = exact.setScale(scale, RoundingMode.HALF_EVEN);
            if (bits(rounded) <= BITS) {
                return new Decimal(rounded);
            }
        }
        throw overflow();
    }

    private static Decimal ofDigits(double real, int digits) {
        int exponent = Math.getExponent(real) + 1;
        if (exponent < -94) {
            return ZERO;
        }
        if (exponent > BITS) {
            throw overflow();
        }
        // Scaling in binary, as .NET does, decides the last digit of a near tie. 19728 / 65536 is log10(2).
        int scale = Math.min(digits - 1 - (exponent * 19728 >> 16), MAX_SCALE);
        double scaled = Math.abs(real);
        if (scale >= 0) {
            scaled *= powerOfTen(scale);
        } else if (scale != -1 || scaled >= powerOfTen(digits)) {
            scaled /= powerOfTen(-scale);
        } else {
            scale = 0;
        }
        if (scaled < powerOfTen(digits - 1) && scale < MAX_SCALE) {
            scale++;
            scaled *= 10;
        }
        return of(BigDecimal.valueOf((long) Math.copySign(Math.rint(scaled), real), scale).stripTrailingZeros());
    }

    private static double powerOfTen(int exponent) {
        return BigDecimal.ONE.scaleByPowerOfTen(exponent).doubleValue();
    }

    private static int bits(BigDecimal number) {
        return number.unscaledValue().abs().bitLength();
    }

    private static OverflowException overflow() {
        return new OverflowException("Value was either too large or too small for a Decimal.");
    }

    public Decimal add(Decimal other) {
        boolean signsAsOther = signum() == 0 ? scale() < other.scale() : scale() > other.scale();
        return of(value.add(other.value)).ifZero(signsAsOther ? other.negative : negative);
    }

    public Decimal subtract(Decimal other) {
        return add(other.negate());
    }

    public Decimal multiply(Decimal other) {
        BigDecimal product = value.multiply(other.value);
        boolean small = bits(value) <= Integer.SIZE && bits(other.value) <= Integer.SIZE;
        boolean losesScale = small ? product.scale() > MAX_SCALE + 19 : product.signum() == 0;
        return losesScale ? ZERO : of(product).ifZero(negative != other.negative);
    }

    public Decimal divide(Decimal divisor) {
        requireNonZero(divisor);
        int natural = Math.max(0, value.scale() - divisor.value.scale());
        BigDecimal quotient = value.divide(divisor.value, natural, RoundingMode.DOWN);
        if (quotient.multiply(divisor.value).compareTo(value) == 0) {
            return of(quotient).ifZero(negative != divisor.negative);
        }
        int wholeDigits = quotient.precision() - quotient.scale();
        for (int scale = Math.min(MAX_SCALE, MAX_SCALE + 1 - wholeDigits); scale >= 0; scale--) {
            quotient = value.divide(divisor.value, scale, RoundingMode.HALF_EVEN);
            if (bits(quotient) <= BITS) {
                return of(quotient.stripTrailingZeros()).ifZero(negative != divisor.negative);
            }
        }
        throw overflow();
    }

    public Decimal remainder(Decimal divisor) {
        requireNonZero(divisor);
        if (value.abs().compareTo(divisor.value.abs()) < 0) {
            return this;
        }
        return of(value.remainder(divisor.value).setScale(Math.max(value.scale(), divisor.value.scale()))).ifZero(negative);
    }

    private static void requireNonZero(Decimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException("Attempted to divide by zero.");
        }
    }

    public Decimal negate() {
        return new Decimal(value.negate(), !negative);
    }

    public Decimal abs() {
        return new Decimal(value.abs());
    }

    public int signum() {
        return value.signum();
    }

    public int scale() {
        return value.scale();
    }

    public Decimal min(Decimal other) {
        return compareTo(other) < 0 ? this : other;
    }

    public Decimal max(Decimal other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public Decimal floor() {
        return round(0, RoundingMode.FLOOR);
    }

    public Decimal ceiling() {
        return round(0, RoundingMode.CEILING);
    }

    public Decimal truncate() {
        return round(0, RoundingMode.DOWN);
    }

    public Decimal round() {
        return round(0);
    }

    public Decimal round(int places) {
        return round(places, RoundingMode.HALF_EVEN);
    }

    public Decimal round(int places, MidpointRounding mode) {
        return round(places, Maths.roundingMode(mode));
    }

    private Decimal round(int places, RoundingMode mode) {
        if (places < 0 || places > MAX_SCALE) {
            throw new ArgumentOutOfRangeException("decimals", "Decimal can only round to between 0 and 28 digits of precision.");
        }
        return places >= value.scale() ? this : new Decimal(value.setScale(places, mode), negative);
    }

    public int toInt() {
        return (int) WholeType.INT32.narrow(value.toBigInteger());
    }

    public long toLong() {
        return WholeType.INT64.narrow(value.toBigInteger());
    }

    public long toUnsignedLong() {
        return WholeType.UINT64.narrow(value.toBigInteger());
    }

    @Override
    public int intValue() {
        return value.intValue();
    }

    @Override
    public long longValue() {
        return value.longValue();
    }

    /** Divides in binary as .NET does, which is not always the nearest double. */
    @Override
    public double doubleValue() {
        BigInteger whole = value.unscaledValue().abs();
        BigInteger high = whole.shiftRight(Long.SIZE);
        double low = whole.subtract(high.shiftLeft(Long.SIZE)).doubleValue();
        return (negative ? -1 : 1) * (low + high.doubleValue() * 0x1p64) / powerOfTen(value.scale());
    }

    @Override
    public float floatValue() {
        return (float) doubleValue();
    }

    public BigDecimal toBigDecimal() {
        return value;
    }

    @Override
    public int compareTo(Decimal other) {
        return value.compareTo(other.value);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Decimal number && compareTo(number) == 0;
    }

    @Override
    public int hashCode() {
        return value.stripTrailingZeros().hashCode();
    }

    @Override
    public String toString() {
        return toString(null, null);
    }

    @Override
    public String toString(String format, CultureInfo culture) {
        return NumberFormats.format(value, format, CultureInfo.orCurrent(culture));
    }

    /** The low, middle and high words of the whole number, then its scale and sign. */
    public int[] toBits() {
        BigInteger whole = value.unscaledValue().abs();
        int flags = scale() << 16 | (negative ? Integer.MIN_VALUE : 0);
        return new int[] {whole.intValue(), whole.shiftRight(32).intValue(), whole.shiftRight(64).intValue(), flags};
    }

    public static Decimal ofBits(int[] bits) {
        return ofBits(bits[0], bits[1], bits[2], bits[3] < 0, bits[3] >> 16 & 0xFF);
    }

    public static Decimal ofBits(int low, int middle, int high, boolean isNegative, int scale) {
        ArgumentOutOfRangeException.throwIfGreaterThan(scale, MAX_SCALE, "scale");
        BigInteger whole = new BigInteger(1, java.nio.ByteBuffer.allocate(12).putInt(high).putInt(middle).putInt(low).array());
        return new Decimal(new BigDecimal(isNegative ? whole.negate() : whole, scale), isNegative);
    }
}
