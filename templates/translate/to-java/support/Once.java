package bridge.support;

/** The value of a property that several patterns test, which C# reads only once. */
public final class Once<T> {
    private boolean isKnown;
    private T value;

    public boolean isKnown() {
        return isKnown;
    }

    public T get() {
        return value;
    }

    public T keep(T read) {
        isKnown = true;
        value = read;
        return read;
    }
}
