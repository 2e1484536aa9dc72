package bridge.support;

public class ObjectDisposedException extends InvalidOperationException {
    private final String objectName;

    public ObjectDisposedException(String objectName) {
        this(objectName, "Cannot access a disposed object.");
    }

    public ObjectDisposedException(String objectName, String message) {
        super(objectName == null || objectName.isEmpty()
                ? message
                : message + System.lineSeparator() + "Object name: '" + objectName + "'.");
        this.objectName = objectName == null ? "" : objectName;
    }

    public String getObjectName() {
        return objectName;
    }

    public static void throwIf(boolean isDisposed, Object instance) {
        if (isDisposed) {
            throw new ObjectDisposedException(TypeToken.ofValue(instance).fullName());
        }
    }
}
