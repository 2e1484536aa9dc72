package bridge.support;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Tuples compare and print item by item. */
public interface Tuple<T extends Tuple<T>> extends Comparable<T> {
    Object[] items();

    default String describe() {
        return Arrays.stream(items()).map(Text::of).collect(Collectors.joining(", ", "(", ")"));
    }

    /** The items as they are compared for equality. */
    default List<Object> keys() {
        Object[] items = items();
        Arrays.setAll(items, index -> Values.withUnsignedZero(items[index]));
        return Arrays.asList(items);
    }

    @Override
    default int compareTo(T other) {
        return Arrays.compare(items(), other.items(), Comparers::compare);
    }
}
