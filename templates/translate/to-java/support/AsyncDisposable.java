package bridge.support;

/** IAsyncDisposable. */
public interface AsyncDisposable {
    Task<?> disposeAsync();
}
