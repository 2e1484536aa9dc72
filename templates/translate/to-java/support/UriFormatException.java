package bridge.support;

public class UriFormatException extends FormatException {
    public UriFormatException(String message) {
        super(message);
    }
}
