import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.*;
import java.time.Duration;
import java.util.*;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public class Main {
    static final class Key<T> {
        private static final List<Key<?>> ALL = new ArrayList<>();
        static final Key<Integer> POOL = new Key<>("db.pool", Integer.class, 4);
        static final Key<Boolean> AUDIT = new Key<>("audit", Boolean.class, false);
        static final Key<Duration> TIMEOUT = new Key<>("timeout", Duration.class, Duration.ofSeconds(90));
        static final Key<String> REGION = new Key<>("region", String.class, null);
        final String name; final Class<T> type; final T fallback;
        private Key(String name, Class<T> type, T fallback) { this.name = name; this.type = type; this.fallback = fallback; ALL.add(this); }
    }

    private static final Map<Class<?>, Function<String, ?>> PARSERS = new IdentityHashMap<>();
    static {
        PARSERS.put(Integer.class, Integer::decode);
        PARSERS.put(Boolean.class, Boolean::parseBoolean);
        PARSERS.put(Duration.class, Duration::parse);
        PARSERS.put(String.class, Function.identity());
    }

    static <T> T get(Properties settings, Key<T> key) {
        String text = settings.getProperty(key.name);
        return text == null ? key.fallback : key.type.cast(PARSERS.get(key.type).apply(text.trim()));
    }

    static Properties load(Path file, Properties defaults) {
        Properties settings = new Properties(defaults);
        try (Reader reader = Files.newBufferedReader(file)) {
            settings.load(reader);
        } catch (NoSuchFileException e) {
            System.out.println("no " + Paths.get(e.getFile()).getFileName());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return settings;
    }

    public static void main(String[] args) throws IOException {
        Path dir = Files.createTempDirectory("settings");
        try {
            Files.write(dir.resolve("base.properties"), List.of("# shared", "db.pool = 0x10", "timeout: PT2M30S"));
            Files.writeString(dir.resolve("prod.properties"), "audit=TRUE\ndb.pool=010\n");
            Files.writeString(dir.resolve("prod.properties"), "timeout=5 minutes\n", StandardOpenOption.APPEND);
            Properties settings = null;
            for (String layer : new String[] {"base", "local", "prod"}) settings = load(dir.resolve(layer + ".properties"), settings);
            for (Key<?> key : Key.ALL) {
                try {
                    System.out.println(key.name + " (" + key.type.getSimpleName() + ") = " + get(settings, key));
                } catch (RuntimeException e) {
                    System.out.println(key.name + ": " + e.getMessage() + ", using " + key.fallback);
                }
            }
            int threads = get(settings, Key.POOL) * (get(settings, Key.AUDIT) ? 2 : 1);
            try (Stream<Path> files = Files.list(dir)) {
                System.out.println(threads + " threads from " + files.map(p -> p.getFileName().toString()).sorted().collect(Collectors.joining("+")));
            }
        } finally {
            try (Stream<Path> walk = Files.walk(dir)) { walk.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(java.io.File::delete); }
        }
        System.out.println(Files.exists(dir));
    }
}
