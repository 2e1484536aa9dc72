package bridge.support;

/** The base of typed lists from before generics. A change that a subclass refuses afterwards is undone. */
@OriginalName("System.Collections.CollectionBase")
public class CollectionBase extends ItemCollection<Object> {
    protected void onValidate(Object item) {
        ArgumentNullException.throwIfNull(item, "value");
    }

    protected void onInsert(int index, Object item) {}

    protected void onInsertComplete(int index, Object item) {}

    protected void onRemove(int index, Object item) {}

    protected void onRemoveComplete(int index, Object item) {}

    protected void onSet(int index, Object old, Object item) {}

    protected void onSetComplete(int index, Object old, Object item) {}

    protected void onClear() {}

    protected void onClearComplete() {}

    private static void orUndo(Runnable complete, Runnable undo) {
        try {
            complete.run();
        } catch (RuntimeException refusal) {
            undo.run();
            throw refusal;
        }
    }

    @Override
    protected void insertItem(int index, Object item) {
        onValidate(item);
        onInsert(index, item);
        super.insertItem(index, item);
        orUndo(() -> onInsertComplete(index, item), () -> super.removeItem(index));
    }

    @Override
    protected void setItem(int index, Object item) {
        Object old = get(index);
        onValidate(item);
        onSet(index, old, item);
        super.setItem(index, item);
        orUndo(() -> onSetComplete(index, old, item), () -> super.setItem(index, old));
    }

    @Override
    protected void removeItem(int index) {
        Object old = get(index);
        onValidate(old);
        onRemove(index, old);
        super.removeItem(index);
        orUndo(() -> onRemoveComplete(index, old), () -> super.insertItem(index, old));
    }

    @Override
    protected void clearItems() {
        onClear();
        super.clearItems();
        onClearComplete();
    }

    @Override
    public boolean remove(Object item) {
        if (!super.remove(item)) {
            throw new ArgumentException("Cannot remove the specified item because it was not found in the specified Collection.");
        }
        return true;
    }
}
