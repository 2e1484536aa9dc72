package bridge.support;

@OriginalName("Moq.MockException")
public class MockException extends RuntimeException {
    public MockException(String message) {
        super(message);
    }
}
