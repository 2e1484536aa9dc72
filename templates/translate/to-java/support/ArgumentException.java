package bridge.support;

public class ArgumentException extends SystemException {
    private final String paramName;

    public ArgumentException() {
        this("Value does not fall within the expected range.");
    }

    public ArgumentException(String message) {
        this(message, null, null);
    }

    public ArgumentException(String message, Throwable cause) {
        this(message, null, cause);
    }

    public ArgumentException(String message, String paramName) {
        this(message, paramName, null);
    }

    public ArgumentException(String message, String paramName, Throwable cause) {
        super(message, cause);
        this.paramName = paramName;
    }

    public static void throwIfNullOrEmpty(String value, String paramName) {
        ArgumentNullException.throwIfNull(value, paramName);
        if (value.isEmpty()) {
            throw new ArgumentException("The value cannot be an empty string.", paramName);
        }
    }

    public String getParamName() {
        return paramName;
    }

    @Override
    public String getMessage() {
        boolean named = paramName != null && !paramName.isEmpty();
        return Exceptions.messageOr(super.getMessage(), this) + (named ? " (Parameter '" + paramName + "')" : "");
    }

    public static void throwIfNullOrWhiteSpace(String value, String paramName) {
        ArgumentNullException.throwIfNull(value, paramName);
        if (Strings.isNullOrWhiteSpace(value)) {
            throw new ArgumentException("The value cannot be an empty string or composed entirely of whitespace.", paramName);
        }
    }
}
