package bridge.support;

import java.util.ArrayList;
import java.util.function.Function;

/** The tables of a data set, or the columns of a table. A name of another case is found too. */
public final class NamedList<T> extends ArrayList<T> {
    private final Function<T, String> nameOf;

    NamedList(Function<T, String> nameOf) {
        this.nameOf = nameOf;
    }

    public T append(T item) {
        add(item);
        return item;
    }

    /** Null if there is none. */
    public T get(String name) {
        int index = indexOf(name);
        return index < 0 ? null : get(index);
    }

    public int indexOf(String name) {
        int found = -1;
        for (int index = size() - 1; index >= 0; index--) {
            if (nameOf.apply(get(index)).equals(name)) {
                return index;
            }
            found = nameOf.apply(get(index)).equalsIgnoreCase(name) ? index : found;
        }
        return found;
    }
}
