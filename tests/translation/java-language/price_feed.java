import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import java.util.function.*;
public class Main {
    interface Listener<E extends Event> { void on(E event) throws Exception; default Listener<E> then(Listener<? super E> next) { return e -> { on(e); next.on(e); }; } }
    static class Event { final long id = IDS.incrementAndGet(); static final AtomicLong IDS = new AtomicLong(); }
    static class Tick extends Event { final String symbol; final float price; Tick(String symbol, float price) { this.symbol = symbol; this.price = price; } }
    static class Bus {
        private final Map<Class<?>, List<Listener<?>>> listeners = new LinkedHashMap<>();
        <E extends Event> Runnable add(Class<E> type, Listener<? super E> listener) { List<Listener<?>> all = listeners.computeIfAbsent(type, t -> new CopyOnWriteArrayList<>()); all.add(listener); return () -> all.remove(listener); }
        @SuppressWarnings({"unchecked", "rawtypes"}) int post(Event event) throws Exception {
            int count = 0;
            for (var entry : listeners.entrySet()) if (entry.getKey().isInstance(event)) for (Listener listener : entry.getValue()) { listener.on(event); count++; }
            return count;
        }
    }
    public static void main(String[] args) throws Exception {
        Bus bus = new Bus(); Deque<Float> window = new ArrayDeque<>(); Runnable[] stop = new Runnable[1];
        Listener<Tick> keep = t -> { window.addLast(t.price); if (window.size() > 2) window.pollFirst(); };
        bus.add(Tick.class, keep.then(e -> System.out.println(e.id + " " + window + " " + window.stream().mapToDouble(f -> f).average().orElse(Double.NaN))));
        stop[0] = bus.add(Event.class, new Listener<>() { int left = 2; public void on(Event e) { if (--left == 0) stop[0].run(); System.out.println(e.getClass().getSimpleName() + left); } });
        bus.add(Tick.class, t -> { if (t.price < 0) throw new java.io.IOException("negative " + t.symbol); });
        ExecutorService pool = Executors.newSingleThreadExecutor();
        for (float price : new float[] {1.1f, 2.5e-4f, -1e7f}) {
            try { System.out.println(pool.submit(() -> bus.post(new Tick("EUR", price))).get(5, TimeUnit.MINUTES)); } catch (ExecutionException e) { System.out.println(e.getMessage()); }
        }
        pool.shutdown();
        System.out.println(CompletableFuture.supplyAsync(window::size).thenApply(n -> 10 / (n - 2)).exceptionally(e -> -1).join());
    }
}
