package bridge.support;

public final class Showing {
    public static void show(java.util.function.Supplier<Object> value) {
        try {
            System.out.println(value.get());
        } catch (Untranslated gap) {
            System.out.println("gap");
        }
    }
}
