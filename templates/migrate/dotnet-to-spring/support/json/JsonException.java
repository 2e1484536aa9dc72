package bridge.support;

@OriginalName("Newtonsoft.Json.JsonException")
public class JsonException extends RuntimeException {
    public JsonException(String message, Throwable cause) {
        super(message, cause);
    }
}
