package bridge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** The call that a lambda given to a {@link Mock} describes. Moq reads the lambda; this runs it on a stand-in. */
public record CallPattern(Method method, List<Predicate<Object>> tests) {
    private static final ThreadLocal<List<Matcher>> MATCHERS = ThreadLocal.withInitial(ArrayList::new);

    /** The lambda passes {@code mark} where {@code test} is meant. */
    private record Matcher(Class<?> type, Object mark, Predicate<Object> test) {}

    public static <T> T any(TypeToken<T> type) {
        return matching(type, value -> true);
    }

    public static <T> T matching(TypeToken<T> type, Function<T, Boolean> test) {
        Object rare = type.javaClass() == String.class ? "\0any" : type.javaClass() == Integer.class ? (Object) 0x80000007 : null;
        T mark = rare == null ? type.defaultValue() : type.cast(rare);
        Predicate<Object> fits = value -> (value == null || type.javaClass().isInstance(value)) && test.apply(Values.cast(value));
        MATCHERS.get().add(new Matcher(type.javaClass(), mark, fits));
        return mark;
    }

    static <T> CallPattern of(Class<?> mocked, Consumer<T> call) {
        List<CallPattern> calls = new ArrayList<>();
        MATCHERS.remove();
        call.accept(Values.cast(Proxy.newProxyInstance(mocked.getClassLoader(), new Class<?>[] {mocked}, (proxy, method, arguments) -> {
            List<List<Predicate<Object>>> readings = new ArrayList<>();
            read(method, arguments == null ? new Object[0] : arguments, MATCHERS.get(), List.of(), readings);
            if (readings.size() != 1) {
                throw new Untranslated("which arguments of " + method.getName() + " the matchers of a mock stand for");
            }
            calls.add(new CallPattern(method, readings.get(0)));
            return zeroOf(method.getReturnType());
        })));
        if (calls.size() != 1) {
            throw new Untranslated("a mock's lambda that does not make exactly one call");
        }
        return calls.get(0);
    }

    /** Finds each way to give the remaining matchers, in their order, to the arguments after {@code tests}. */
    private static void read(
            Method method, Object[] arguments, List<Matcher> matchers, List<Predicate<Object>> tests, List<List<Predicate<Object>>> readings) {
        if (tests.size() == arguments.length) {
            readings.addAll(matchers.isEmpty() ? List.of(tests) : List.of());
            return;
        }
        Object argument = arguments[tests.size()];
        Class<?> parameter = method.getParameterTypes()[tests.size()];
        if (argument instanceof Ref) {
            throw new Untranslated("a mock of a method with a ref or out parameter");
        }
        Matcher next = matchers.isEmpty() ? null : matchers.get(0);
        if (next != null && Objects.equals(next.mark, argument) && (argument != null || parameter.isAssignableFrom(next.type))) {
            read(method, arguments, matchers.subList(1, matchers.size()), with(tests, next.test), readings);
        }
        read(method, arguments, matchers, with(tests, value -> isLike(argument, value)), readings);
    }

    private static List<Predicate<Object>> with(List<Predicate<Object>> tests, Predicate<Object> last) {
        List<Predicate<Object>> all = new ArrayList<>(tests);
        all.add(last);
        return all;
    }

    private static boolean isLike(Object expected, Object actual) {
        return Objects.equals(expected, actual) || ArrayViews.isSequence(expected) && ArrayViews.isSequence(actual)
                && new ArrayList<>(Checks.items(expected)).equals(Checks.items(actual));
    }

    static Object zeroOf(Class<?> type) {
        return type.isPrimitive() && type != void.class ? Array.get(Array.newInstance(type, 1), 0) : null;
    }

    boolean fits(Method called, Object[] arguments) {
        return method.equals(called) && Seq.range(0, tests.size()).all(index -> tests.get(index).test(arguments[index]));
    }
}
