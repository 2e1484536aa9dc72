package bridge.support;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Moq's mock of an interface. */
public final class Mock<T> implements InvocationHandler {
    private final Class<?> mocked;
    private final boolean isStrict;
    private final T object;
    private final List<MockSetup<?>> newestFirst = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();

    private record Call(Method method, Object[] arguments) {}

    public Mock(Class<?> mocked, boolean isStrict) {
        if (!mocked.isInterface()) {
            throw new Untranslated("a mock of a class");
        }
        this.mocked = mocked;
        this.isStrict = isStrict;
        this.object = Values.cast(Proxy.newProxyInstance(mocked.getClassLoader(), new Class<?>[] {mocked}, this));
    }

    public static <T> Mock<T> behind(T object) {
        return Values.cast(Proxy.getInvocationHandler(object));
    }

    public T getObject() {
        return object;
    }

    public MockSetup<Void> setup(Consumer<T> call) {
        return added(new MockSetup<>(CallPattern.of(mocked, call)));
    }

    public <R> MockSetup<R> setupResult(Function<T, R> call) {
        return added(new MockSetup<>(CallPattern.<T>of(mocked, call::apply)));
    }

    private synchronized <R> MockSetup<R> added(MockSetup<R> setup) {
        newestFirst.add(0, setup);
        return setup;
    }

    public synchronized void verify(Consumer<T> call, Times times) {
        CallPattern pattern = CallPattern.of(mocked, call);
        long count = calls.stream().filter(made -> pattern.fits(made.method, made.arguments)).count();
        if (count < times.least() || count > times.most()) {
            throw new MockException("Expected " + times + " calls of " + pattern.method().getName() + ", but there were " + count + ".");
        }
    }

    public <R> void verifyResult(Function<T, R> call, Times times) {
        verify(call::apply, times);
    }

    public synchronized void verifySetups(boolean all) {
        for (MockSetup<?> setup : newestFirst) {
            if ((all || setup.isVerifiable) && !setup.wasCalled) {
                throw new MockException("No call matched a setup of " + setup.pattern.method().getName() + ".");
            }
        }
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? proxy == arguments[0]
                    : method.getName().equals("hashCode") ? (Object) hashCode() : "Mock<" + mocked.getSimpleName() + ">.Object";
        }
        MockSetup<?> setup;
        synchronized (this) {
            calls.add(new Call(method, arguments));
            setup = newestFirst.stream().filter(own -> own.pattern.fits(method, arguments)).findFirst().orElse(null);
        }
        if (isStrict && (setup == null || setup.result == null && method.getReturnType() != void.class)) {
            throw new MockException(method.getName() + " was called on a strict mock that has no setup for it.");
        }
        if (setup != null) {
            setup.wasCalled = true;
            setup.callback.accept(arguments);
        }
        return setup == null || setup.result == null ? emptyOf(method.getGenericReturnType()) : setup.result.apply(arguments);
    }

    /** What a loose mock returns: zero, null, an empty sequence, or a task that has finished. */
    private static Object emptyOf(Type type) {
        if (type instanceof WildcardType) {
            return null;
        }
        if (type instanceof ParameterizedType generic) {
            return generic.getRawType() == Task.class ? Task.fromResult(emptyOf(generic.getActualTypeArguments()[0])) : emptyOf(generic.getRawType());
        }
        if (!(type instanceof Class<?> known) || known.isRecord() || known == Boolean.class
                || List.of(Number.class, EnumValue.class, Copyable.class).stream().anyMatch(base -> base.isAssignableFrom(known))) {
            throw new Untranslated("whether a mock returns null or a default as a " + type.getTypeName());
        }
        return known.isArray() ? Array.newInstance(known.getComponentType(), 0) : known == Iterable.class ? List.of() : CallPattern.zeroOf(known);
    }
}
