package bridge.support;

/** Names a property that changes or has changed. */
public class PropertyEventArgs extends EventArgs {
    public final String propertyName;

    public PropertyEventArgs(String propertyName) {
        this.propertyName = propertyName;
    }
}
