package bridge.support;

/** INotifyPropertyChanged. */
public interface PropertyNotifier {
    void addPropertyChanged(EventHandler<PropertyEventArgs> handler);

    void removePropertyChanged(EventHandler<PropertyEventArgs> handler);
}
