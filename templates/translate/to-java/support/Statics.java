package bridge.support;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The static fields of a class, made at first use. C# keeps them apart for each list of type arguments. */
public final class Statics {
    private final Map<List<TypeToken<?>>, Object> instances = new HashMap<>();
    private final Map<List<TypeToken<?>>, RuntimeException> failures = new HashMap<>();

    @SuppressWarnings("unchecked")
    public synchronized <S> S of(String type, Supplier<S> create, Runnable initialize, TypeToken<?>... arguments) {
        List<TypeToken<?>> key = List.of(arguments);
        if (failures.containsKey(key)) {
            throw failures.get(key);
        }
        if (!instances.containsKey(key)) {
            instances.put(key, create.get());
            try {
                initialize.run();
            } catch (RuntimeException failure) {
                failures.put(key, new TypeInitializationException(type, failure));
                throw failures.get(key);
            } catch (Error failure) {
                // The next use must fail too, and not find half of the fields set.
                instances.remove(key);
                throw failure;
            }
        }
        return (S) instances.get(key);
    }
}
