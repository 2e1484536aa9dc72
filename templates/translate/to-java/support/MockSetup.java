package bridge.support;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** What a {@link Mock} does for the calls that fit one pattern. */
public final class MockSetup<R> {
    final CallPattern pattern;
    Consumer<Object[]> callback = arguments -> {};
    Function<Object[], R> result;
    boolean isVerifiable;
    boolean wasCalled;

    MockSetup(CallPattern pattern) {
        this.pattern = pattern;
    }

    private MockSetup<R> answering(Function<Object[], R> result) {
        this.result = result;
        return this;
    }

    private MockSetup<R> calling(Consumer<Object[]> callback) {
        this.callback = this.callback.andThen(callback);
        return this;
    }

    public MockSetup<R> returns(R value) {
        return answering(arguments -> value);
    }

    public MockSetup<R> computes(Supplier<R> compute) {
        return answering(arguments -> compute.get());
    }

    public <A> MockSetup<R> computesFromOne(Function<A, R> compute) {
        return answering(arguments -> compute.apply(Values.cast(arguments[0])));
    }

    public <A, B> MockSetup<R> computesFromTwo(BiFunction<A, B, R> compute) {
        return answering(arguments -> compute.apply(Values.cast(arguments[0]), Values.cast(arguments[1])));
    }

    public MockSetup<R> throwing(RuntimeException failure) {
        return answering(arguments -> Values.raise(failure));
    }

    public MockSetup<R> callback(Runnable action) {
        return calling(arguments -> action.run());
    }

    public <A> MockSetup<R> callbackWithOne(Consumer<A> action) {
        return calling(arguments -> action.accept(Values.cast(arguments[0])));
    }

    public <A, B> MockSetup<R> callbackWithTwo(BiConsumer<A, B> action) {
        return calling(arguments -> action.accept(Values.cast(arguments[0]), Values.cast(arguments[1])));
    }

    public void verifiable() {
        isVerifiable = true;
    }
}
