package bridge.support;

import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A variable that is passed by reference, or that a lambda shares with the code around it. */
public class Ref<T> {
    private volatile T value;

    public Ref(T value) {
        this.value = value;
    }

    /** A view of a field or an element. */
    public static <T> Ref<T> to(Supplier<T> getter, Consumer<T> setter) {
        return new Ref<T>(null) {
            @Override
            public T get() {
                return getter.get();
            }

            @Override
            public void set(T value) {
                setter.accept(value);
            }
        };
    }

    public T get() {
        return value;
    }

    public void set(T value) {
        this.value = value;
    }

    /** A view that stores a copy of each struct. */
    public static <T> Ref<T> copying(Ref<T> variable, UnaryOperator<T> copy) {
        return to(variable::get, value -> variable.set(copy.apply(value)));
    }

    /** A variable of which each thread has its own. */
    public static <T> Ref<T> perThread(Supplier<T> first) {
        ThreadLocal<T> values = ThreadLocal.withInitial(first);
        return to(values::get, values::set);
    }
}
