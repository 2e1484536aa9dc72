package bridge.support;

import java.util.Collections;
import java.util.List;

/** A list that tells its subscribers of each change. */
@OriginalName("System.Collections.ObjectModel.ObservableCollection`1")
public class ObservedItems<T> extends ItemCollection<T> {
    private EventHandler<Change> subscribers;

    public ObservedItems(Iterable<? extends T> items) {
        super(new StrictList<>(items));
    }

    /** A side that the change lacks has the index -1 and no items. */
    public static final class Change extends EventArgs {
        public final ChangeAction action;
        public final int newIndex;
        public final int oldIndex;
        public final List<Object> newItems;
        public final List<Object> oldItems;

        Change(ChangeAction action, int newIndex, Object newItem, int oldIndex, Object oldItem) {
            this.action = action;
            this.newIndex = newIndex;
            this.oldIndex = oldIndex;
            newItems = newIndex < 0 ? null : Collections.singletonList(newItem);
            oldItems = oldIndex < 0 ? null : Collections.singletonList(oldItem);
        }
    }

    public void addCollectionChanged(EventHandler<Change> handler) {
        subscribers = Delegates.combine(subscribers, handler);
    }

    public void removeCollectionChanged(EventHandler<Change> handler) {
        subscribers = Delegates.remove(subscribers, handler);
    }

    protected void onCollectionChanged(Change change) {
        if (subscribers != null) {
            subscribers.invoke(this, change);
        }
    }

    public void moveItem(int from, int to) {
        T item = getItems().remove(from);
        getItems().add(to, item);
        onCollectionChanged(new Change(ChangeAction.MOVE, to, item, from, item));
    }

    @Override
    protected void insertItem(int index, T item) {
        super.insertItem(index, item);
        onCollectionChanged(new Change(ChangeAction.ADD, index, item, -1, null));
    }

    @Override
    protected void setItem(int index, T item) {
        T old = getItems().set(index, item);
        onCollectionChanged(new Change(ChangeAction.REPLACE, index, item, index, old));
    }

    @Override
    protected void removeItem(int index) {
        T old = getItems().remove(index);
        onCollectionChanged(new Change(ChangeAction.REMOVE, -1, null, index, old));
    }

    @Override
    protected void clearItems() {
        super.clearItems();
        onCollectionChanged(new Change(ChangeAction.RESET, -1, null, -1, null));
    }
}
