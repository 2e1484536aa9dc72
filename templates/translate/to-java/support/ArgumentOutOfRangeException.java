package bridge.support;

public class ArgumentOutOfRangeException extends ArgumentException {
    private Object actualValue;

    public ArgumentOutOfRangeException() {
        this(null);
    }

    public ArgumentOutOfRangeException(String paramName) {
        this(paramName, "Specified argument was out of the range of valid values.");
    }

    public ArgumentOutOfRangeException(String paramName, String message) {
        super(message, paramName);
    }

    public ArgumentOutOfRangeException(String message, Throwable cause) {
        super(message, cause);
    }

    public ArgumentOutOfRangeException(String paramName, Object actualValue, String message) {
        super(message, paramName);
        this.actualValue = actualValue;
    }

    public static void throwIfNegative(long value, String paramName) {
        if (value < 0) {
            throw new ArgumentOutOfRangeException(paramName, value, paramName + " ('" + value + "') must be a non-negative value.");
        }
    }

    public Object getActualValue() {
        return actualValue;
    }

    @Override
    public String getMessage() {
        String actual = actualValue == null ? "" : System.lineSeparator() + "Actual value was " + Text.of(actualValue) + ".";
        return super.getMessage() + actual;
    }

    public static void throwIfNegative(Number value, String paramName) {
        refuse(value.doubleValue() < 0, value, "be a non-negative value.", paramName);
    }

    public static void throwIfNegativeOrZero(Number value, String paramName) {
        refuse(value.doubleValue() <= 0, value, "be a non-negative and non-zero value.", paramName);
    }

    public static void throwIfZero(Number value, String paramName) {
        refuse(value.doubleValue() == 0, value, "be a non-zero value.", paramName);
    }

    public static <T> void throwIfGreaterThan(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) > 0, value, "be less than or equal to '" + Text.of(other) + "'.", paramName);
    }

    public static <T> void throwIfGreaterThanOrEqual(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) >= 0, value, "be less than '" + Text.of(other) + "'.", paramName);
    }

    public static <T> void throwIfLessThan(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) < 0, value, "be greater than or equal to '" + Text.of(other) + "'.", paramName);
    }

    public static <T> void throwIfLessThanOrEqual(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) <= 0, value, "be greater than '" + Text.of(other) + "'.", paramName);
    }

    public static <T> void throwIfEqual(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) == 0, value, "not be equal to '" + Text.of(other) + "'.", paramName);
    }

    public static <T> void throwIfNotEqual(T value, T other, String paramName) {
        refuse(Comparers.compare(value, other) != 0, value, "be equal to '" + Text.of(other) + "'.", paramName);
    }

    private static void refuse(boolean isWrong, Object value, String duty, String paramName) {
        if (isWrong) {
            throw new ArgumentOutOfRangeException(paramName, value, paramName + " ('" + Text.of(value) + "') must " + duty);
        }
    }
}
