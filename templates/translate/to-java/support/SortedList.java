package bridge.support;

import java.util.Comparator;
import java.util.Map;

/** A SortedDictionary that fails as .NET's two classes of this name do. */
@OriginalName("System.Collections.Generic.SortedList`2")
public class SortedList<K, V> extends SortedDictionary<K, V> {
    final boolean isPlain;

    /** A plain one has no type arguments in .NET. */
    public SortedList(Map<K, V> entries, Comparator<? super K> order, boolean isPlain) {
        super(entries, order);
        this.isPlain = isPlain;
    }

    @Override
    String changeMessage() {
        return Cursor.CHANGED;
    }
}
