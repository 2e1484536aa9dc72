package limits;

import java.util.*;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;

public class Main {
    static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger(Main.class);
    static class Settings {
        static final com.lost.Log LOG = com.lost.Log.open();
        static int port = readPort();
        static final List<Integer> PORTS = List.of(port);
        static int retries = 3;
        static int readPort() { return com.lost.Config.port(); }
    }
    static class Routes {
        static final Map<String, Integer> PORTS = new HashMap<>();
        static final String HOST;
        static final List<String> NAMES = new ArrayList<>(List.of("a"));
        static { PORTS.put("a", 1); PORTS.put("b", com.lost.Config.port()); HOST = "h"; }
        static final int COUNT = PORTS.size();
        static int first;
        static { fill(); }
        static void fill() { first = Settings.readPort(); }
    }
    static class Job implements Runnable { public void run() { System.out.print("job"); } }
    static class Broken { static int limit = Integer.parseInt("x"); }
    static class Stock<T> {
        Object[] items = {2, 1};
        void sort(Comparator<T> order) { items[0] = 3; Arrays.sort((T[]) items, order); }
    }
    static class Recent extends LinkedList<Object> { public void push(Object item) { } }
    static Object shared() { Integer[] boxes = {1}; Object[] view = boxes; boxes[0] = 2; return view[0]; }
    static Object kept() { StringBuilder text = new StringBuilder(); CharSequence kept = text; text.append(1); return kept; }
    static void show(Supplier<Object> value) {
        try { System.out.println(value.get()); } catch (Error gap) { System.out.println(gap.getMessage().startsWith("Not translated") ? "gap" : gap); }
    }
    public static void main(String[] args) {
        show(() -> Settings.retries);
        show(() -> Settings.LOG);
        show(() -> Settings.port);
        show(() -> Settings.PORTS);
        show(() -> { Settings.port = 5; return Settings.port; });
        List<Integer> amounts = List.of(1000, 1000, 7);
        show(() -> amounts.get(0) == amounts.get(1));
        show(() -> amounts.get(0) == amounts.get(2));
        show(() -> shared());
        show(() -> { new Stock<Integer>().sort(null); return 0; });
        show(() -> Routes.NAMES);
        show(() -> Routes.PORTS);
        show(() -> Routes.HOST);
        show(() -> Routes.COUNT);
        show(() -> Routes.first);
        show(() -> kept());
        show(() -> { try { return Broken.limit; } catch (Exception e) { return "caught"; } catch (ExceptionInInitializerError e) { return e.getCause().getMessage(); } });
        String aQuantityWithALongName = "2", aPriceWithAnotherLongName = "1.5";
        show(() -> Integer.decode(aQuantityWithALongName.trim()) * Float.valueOf(aPriceWithAnotherLongName.trim()) * Long.decode(aQuantityWithALongName.trim()));
        for (Object step : new Object[] {new Job(), "text", (Runnable) () -> System.out.println(1)}) if (step instanceof Runnable action) action.run();
        LOG.debug("{} {}", 1, 2);
        show(() -> Arrays.toString(StringUtils.split(" a  b")) + StringUtils.isBlank(null) + "|" + StringUtils.join(List.of("x", "y"), "-"));
    }
}
