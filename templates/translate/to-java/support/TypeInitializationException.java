package bridge.support;

@OriginalName("System.TypeInitializationException")
public class TypeInitializationException extends SystemException {
    public TypeInitializationException(String type, Throwable cause) {
        super("The type initializer for '" + type + "' threw an exception.", cause);
    }
}
