package bridge.support;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Assertions;

/** The assertions of NUnit, xUnit and MSTest that JUnit lacks or judges differently. */
public final class Checks {
    private Checks() {}

    /** Numbers of different types can be equal, and arrays, sequences and maps are compared by their items. */
    static boolean alike(Object expected, Object actual) {
        if (expected == null || actual == null) {
            return expected == actual;
        }
        if (expected instanceof Number a && actual instanceof Number b) {
            return compareValues(a, b) == 0;
        }
        if (expected instanceof Map.Entry<?, ?> a && actual instanceof Map.Entry<?, ?> b) {
            return alike(a.getKey(), b.getKey()) && alike(a.getValue(), b.getValue());
        }
        if (expected instanceof Map && actual instanceof Map || expected instanceof Set && actual instanceof Set) {
            return equivalent(expected, actual);
        }
        if (isSequence(expected) && isSequence(actual)) {
            List<Object> left = items(expected);
            List<Object> right = items(actual);
            return left.size() == right.size() && Seq.range(0, left.size()).all(i -> alike(left.get(i), right.get(i)));
        }
        return Equatable.areEqual(expected, actual);
    }

    static int compareValues(Object left, Object right) {
        if (left instanceof Number a && right instanceof Number b && a.getClass() != b.getClass()) {
            boolean real = Seq.of(List.of(a, b)).any(number -> number instanceof Double || number instanceof Float);
            return real ? Maths.compare(a.doubleValue(), b.doubleValue()) : Convert.toDecimal(a).compareTo(Convert.toDecimal(b));
        }
        return Comparers.compare(left, right);
    }

    static boolean equivalent(Object expected, Object actual) {
        List<Object> left = items(actual);
        return Seq.of(items(expected)).all(item -> {
            int index = Lists.findIndex(left, 0, candidate -> alike(item, candidate));
            if (index >= 0) {
                left.remove(index);
            }
            return index >= 0;
        }) && left.isEmpty();
    }

    private static boolean isSequence(Object value) {
        return value instanceof Iterable || value instanceof Map || value.getClass().isArray();
    }

    public static List<Object> items(Object value) {
        if (value instanceof Iterable<?> sequence) {
            return new StrictList<>(sequence);
        }
        if (value instanceof Map<?, ?> map) {
            return items(map.entrySet());
        }
        return items(ArrayOps.asList(value instanceof String text ? text.toCharArray() : value));
    }

    static String show(Object value) {
        if (value == null || value instanceof String) {
            return value == null ? "null" : '"' + value.toString() + '"';
        }
        if (value instanceof Collection || value instanceof Map || value.getClass().isArray()) {
            return "[" + Strings.join(", ", Seq.of(items(value)).select(Checks::show)) + "]";
        }
        try {
            return Text.of(value);
        } catch (Untranslated nameless) {
            return value.toString();
        }
    }

    public static void assertThat(Object actual, Expect expectation, Object... message) {
        if (!expectation.accepts(actual)) {
            Assertions.fail((messageOf(message) + " Expected " + expectation + " but was " + show(actual)).strip());
        }
    }

    public static void assertAlike(Object expected, Object actual, Object... message) {
        assertThat(actual, Expect.IS.equalTo(expected), message);
    }

    /** A message, or a format and its arguments. */
    public static String messageOf(Object... parts) {
        if (parts == null || parts.length < 2) {
            return parts == null || parts.length == 0 ? "" : Text.of(parts[0]);
        }
        return Strings.format(Text.of(parts[0]), Arrays.copyOfRange(parts, 1, parts.length));
    }

    /** Null if nothing was thrown. */
    public static RuntimeException thrownBy(Runnable code) {
        try {
            code.run();
            return null;
        } catch (RuntimeException e) {
            return e;
        }
    }

    public static <T> T assertFails(TypeToken<T> type, boolean exactly, Runnable code) {
        return assertType(type, exactly, thrownBy(code));
    }

    public static <T> T assertType(TypeToken<T> type, boolean exactly, Object value) {
        assertThat(value, exactly ? Expect.IS.typeOf(type) : Expect.IS.instanceOf(type));
        return type.cast(value);
    }

    public static <T extends ArgumentException> T assertParameter(String name, T thrown) {
        Assertions.assertEquals(name, thrown.getParamName());
        return thrown;
    }

    public static <T> T assertSingle(Iterable<T> items) {
        List<T> all = new StrictList<>(items);
        Assertions.assertEquals(1, all.size());
        return all.get(0);
    }

    @SafeVarargs
    public static <T> void assertEach(Iterable<T> items, Consumer<T>... inspectors) {
        List<T> all = new StrictList<>(items);
        Assertions.assertEquals(inspectors.length, all.size());
        for (int i = 0; i < inspectors.length; i++) {
            inspectors[i].accept(all.get(i));
        }
    }

    public static void assertCode(Runnable code, Expect expectation, Object... message) {
        assertThat(code, expectation, message);
    }
}
