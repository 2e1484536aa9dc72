package bridge.support;

/** IProgress. */
public interface Progress<T> {
    void report(T value);
}
