package bridge.support;

/** IObservable. */
public interface Observable<T> {
    Disposable subscribe(Observer<T> observer);
}
