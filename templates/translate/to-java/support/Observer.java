package bridge.support;

/** IObserver. */
public interface Observer<T> {
    void onNext(T value);

    void onError(RuntimeException failure);

    void onCompleted();
}
