package bridge.support;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.provider.Arguments;

/** One row of a parameterised test, as a member or a class supplies it. */
public final class TestCaseData {
    private final Object[] arguments;
    private Object result;

    public TestCaseData(Object... arguments) {
        this.arguments = arguments == null ? new Object[1] : arguments;
    }

    public TestCaseData returning(Object result) {
        this.result = result;
        return this;
    }

    /** An item is a row of {@code count} arguments, or else the only argument. */
    public static List<Arguments> append(List<Arguments> earlier, Iterable<?> items, int count, boolean hasResult) {
        List<Arguments> rows = new ArrayList<>(earlier);
        for (Object item : items) {
            TestCaseData row = item instanceof TestCaseData data ? data : new TestCaseData(argumentsIn(item, count));
            List<Object> values = new ArrayList<>();
            for (Object argument : row.arguments) {
                values.add(argument instanceof Unsigned || argument instanceof UInt64 ? TypeToken.ofValue(argument).cast(argument) : argument);
            }
            if (hasResult) {
                values.add(row.result);
            }
            rows.add(Arguments.of(values.toArray()));
        }
        return rows;
    }

    private static Object[] argumentsIn(Object item, int count) {
        boolean isRow = item != null && (count > 1 ? item.getClass().isArray() : item.getClass() == Object[].class);
        return isRow ? Checks.items(item).toArray() : new Object[] {item};
    }
}
