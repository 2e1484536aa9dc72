package bridge.support;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** .NET's Math, where Java's differs. */
public final class Maths {
    private Maths() {}

    public static int abs(int value) {
        return (int) absAbove(value, Integer.MIN_VALUE);
    }

    public static long abs(long value) {
        return absAbove(value, Long.MIN_VALUE);
    }

    public static short abs(short value) {
        return (short) absAbove(value, Short.MIN_VALUE);
    }

    private static long absAbove(long value, long minimum) {
        if (value == minimum) {
            throw new OverflowException("Negating the minimum value of a twos complement number is invalid.");
        }
        return Math.abs(value);
    }

    public static int sign(double value) {
        if (Double.isNaN(value)) {
            throw new NumericException("Function does not accept floating point Not-a-Number values.");
        }
        return (int) Math.signum(value);
    }

    public static double truncate(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    public static double round(double value, int places) {
        return round(value, places, MidpointRounding.TO_EVEN);
    }

    /** Scales in binary, as .NET does, so 2.675 rounds to 2.68 although it is a little less. */
    public static double round(double value, int places, MidpointRounding mode) {
        if (places < 0 || places > 15) {
            throw new ArgumentOutOfRangeException("digits", "Rounding digits must be between 0 and 15, inclusive.");
        }
        if (!(Math.abs(value) < 1e16)) {
            return value;
        }
        double scale = Math.pow(10, places);
        double whole = new BigDecimal(value * scale).setScale(0, roundingMode(mode)).doubleValue();
        return Math.copySign(whole, value) / scale;
    }

    public static double pow(double base, double exponent) {
        return base == 1 || base == -1 && Double.isInfinite(exponent) ? 1 : Math.pow(base, exponent);
    }

    public static double log(double value, double base) {
        boolean undefined = base == 1 || value != 1 && (base == 0 || base == Double.POSITIVE_INFINITY);
        return undefined ? Double.NaN : Math.log(value) / Math.log(base);
    }

    /** Exact for powers of two. */
    public static double log2(double value) {
        int exponent = value > 0.5 && value < 2 ? 0 : Math.getExponent(value);
        return exponent + Math.log(Math.scalb(value, -exponent)) / Math.log(2);
    }

    public static int divide(int dividend, int divisor, Ref<Integer> remainder) {
        remainder.set(dividend % divisor);
        return dividend / divisor;
    }

    public static long clamp(long value, long least, long most) {
        return Maths.<Long>clampAny(value, least, most);
    }

    public static Decimal clamp(Decimal value, Decimal least, Decimal most) {
        return clampAny(value, least, most);
    }

    private static <T extends Comparable<T>> T clampAny(T value, T least, T most) {
        if (least.compareTo(most) > 0) {
            throw new ArgumentException(Strings.format("'{0}' cannot be greater than {1}.", least, most));
        }
        return value.compareTo(least) < 0 ? least : value.compareTo(most) > 0 ? most : value;
    }

    public static double clamp(double value, double least, double most) {
        return Double.isNaN(value) ? value : Maths.<Double>clampAny(value, least, most);
    }

    /** NaN comes first, and the two zeros are equal. */
    public static int compare(double left, double right) {
        return left < right ? -1 : left > right ? 1 : Boolean.compare(Double.isNaN(right), Double.isNaN(left));
    }

    static RoundingMode roundingMode(MidpointRounding mode) {
        return switch (mode.value()) {
            case 0 -> RoundingMode.HALF_EVEN;
            case 1 -> RoundingMode.HALF_UP;
            case 2 -> RoundingMode.DOWN;
            case 3 -> RoundingMode.FLOOR;
            default -> RoundingMode.CEILING;
        };
    }

    public static long divide(long dividend, long divisor, Ref<Long> remainder) {
        remainder.set(dividend % divisor);
        return dividend / divisor;
    }

    /** Scales as a float, as MathF does. */
    public static float roundFloat(float value, int places, MidpointRounding mode) {
        float scale = (float) Math.pow(10, places);
        return Math.abs(value) < 1e8f ? (float) round(value * scale, 0, mode) / scale : value;
    }
}
