package bridge.support;

/** Arithmetic and conversions that throw when the result does not fit. */
public final class Checked {
    private Checked() {}

    private static long within(long value, long least, long greatest) {
        if (value < least || value > greatest) {
            throw new OverflowException();
        }
        return value;
    }

    private static long unlessOverflowed(boolean overflowed, long result) {
        if (overflowed) {
            throw new OverflowException();
        }
        return result;
    }

    public static byte toSByte(long value) {
        return (byte) within(value, Byte.MIN_VALUE, Byte.MAX_VALUE);
    }

    public static int toByte(long value) {
        return (int) within(value, 0, 0xFF);
    }

    public static short toShort(long value) {
        return (short) within(value, Short.MIN_VALUE, Short.MAX_VALUE);
    }

    public static int toUShort(long value) {
        return (int) within(value, 0, 0xFFFF);
    }

    public static char toChar(long value) {
        return (char) within(value, 0, 0xFFFF);
    }

    public static int toInt(long value) {
        return (int) within(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public static long toUInt(long value) {
        return within(value, 0, 0xFFFFFFFFL);
    }

    /** Between long and ulong, either way. */
    public static long notNegative(long value) {
        return within(value, 0, Long.MAX_VALUE);
    }

    public static long truncate(double value) {
        return unlessOverflowed(!(value >= -0x1p63 && value < 0x1p63), (long) value);
    }

    public static long truncateUnsigned(double value) {
        return unlessOverflowed(!(value > -1 && value < 0x1p64), UInt64.saturate(value));
    }

    public static int add(int left, int right) {
        return toInt((long) left + right);
    }

    public static int subtract(int left, int right) {
        return toInt((long) left - right);
    }

    public static int multiply(int left, int right) {
        return toInt((long) left * right);
    }

    public static int divide(int left, int right) {
        return toInt((long) left / right);
    }

    public static long add(long left, long right) {
        long sum = left + right;
        return unlessOverflowed(((left ^ sum) & (right ^ sum)) < 0, sum);
    }

    public static long subtract(long left, long right) {
        long difference = left - right;
        return unlessOverflowed(((left ^ right) & (left ^ difference)) < 0, difference);
    }

    public static long multiply(long left, long right) {
        long product = left * right;
        return unlessOverflowed(Math.multiplyHigh(left, right) != product >> 63, product);
    }

    public static long divide(long left, long right) {
        return unlessOverflowed(left == Long.MIN_VALUE && right == -1, left / right);
    }

    public static int remainder(int left, int right) {
        return left - divide(left, right) * right;
    }

    public static long remainder(long left, long right) {
        return left - divide(left, right) * right;
    }

    public static long addUnsigned(long left, long right) {
        return unlessOverflowed(Long.compareUnsigned(left + right, left) < 0, left + right);
    }

    public static long subtractUnsigned(long left, long right) {
        return unlessOverflowed(Long.compareUnsigned(left, right) < 0, left - right);
    }

    public static long multiplyUnsigned(long left, long right) {
        return unlessOverflowed(left != 0 && Long.divideUnsigned(left * right, left) != right, left * right);
    }
}
