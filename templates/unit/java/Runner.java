package bridge.support;

import java.io.*;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.text.SimpleDateFormat;
import java.util.*;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs the cases that Bridge sends. src/testgen/unit/runner/wire.rs describes the messages. */
public final class Runner {
    /** What an observer gives when it does not apply. */
    public static final Object ABSENT = new Object();

    private static final int RETURNED = 0, THREW = 1, CRASHED = 2, SETUP_THREW = 3, FORBIDDEN = 4, EXHAUSTED = 5, UNUSABLE = 6, LOST = 7;
    private static final int OBSERVE = 1, DESCRIBE = 2, ALL_GOALS = 4, NO_GOALS = 8, BEFORE = 16;
    private static final int FUEL = 20_000, START_FUEL = 50_000_000, PATIENCE_SECONDS = 5, MOST_OBSERVATIONS = 300, MOST_ITEMS = 40;
    private static final int IDLE = Integer.MAX_VALUE;

    private static final OutputStream PIPE = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private static final ByteBuffer out = ByteBuffer.allocate(1 << 23).order(ByteOrder.LITTLE_ENDIAN);
    private static final List<Object[]> watched = new ArrayList<>();
    private static final List<Class<?>> stateful = new ArrayList<>();
    private static ByteBuffer in;
    private static boolean[] settled, noGoals, allGoals;
    private static float[] nearest;
    private static int[][] observers;
    private static int mode, calls, failedCall, observations;
    private static Object receiver;
    private static final AtomicInteger quartersLeft = new AtomicInteger(IDLE);

    public static void main(String[] arguments) throws Exception {
        DataInputStream pipe = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in), 1 << 16));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Thread watchdog = new Thread(Runner::watch);
        watchdog.setDaemon(true);
        watchdog.start();
        // Identity hash codes come from a sequence that starts alike in every process.
        for (int skipped = Integer.getInteger("bridge.skippedHashes"); skipped > 0; skipped--) System.identityHashCode(new Object());
        if (Boolean.getBoolean("bridge.noDatabase")) NoDatabase.install();
        Fence.raise(System.getProperty("bridge.allow", ""));
        try {
            while (true) {
                byte[] batch = new byte[Integer.reverseBytes(pipe.readInt())];
                pipe.readFully(batch);
                in = ByteBuffer.wrap(batch).order(ByteOrder.LITTLE_ENDIAN);
                while (in.hasRemaining()) obey(in.getInt());
                PIPE.flush();
            }
        } finally {
            Fence.halt();
        }
    }

    private static void watch() {
        try {
            do Thread.sleep(250); while (quartersLeft.decrementAndGet() > 0);
            PIPE.write(new byte[] {4, 0, 0, 0, LOST, 0, 0, 0});
            PIPE.flush();
        } catch (IOException | InterruptedException e) {
            // Bridge treats a closed pipe as it does a lost case.
        }
        Fence.halt();
    }

    private static void obey(int command) throws IOException {
        if (command == 0) {
            configure();
        } else if (command == 1) {
            settled[in.getInt()] = in.getInt() != 0;
        } else {
            int end = in.getInt() + in.position();
            out.clear().putInt(0);
            quartersLeft.set(PATIENCE_SECONDS * 4);
            if (command == 2) load(); else run();
            quartersLeft.set(IDLE);
            PIPE.write(out.putInt(0, out.position() - 4).array(), 0, out.position());
            in.position(end);
        }
    }

    private static void configure() {
        int goals = in.getInt();
        settled = new boolean[goals];
        allGoals = new boolean[goals];
        Arrays.fill(noGoals = new boolean[goals], true);
        Arrays.fill(nearest = new float[goals], Probe.FAR);
        Probe.distances = nearest.clone();
        Probe.lefts = new Object[goals];
        Probe.rights = new Object[goals];
        Probe.touched = new int[goals];
        observers = new int[in.getInt()][];
        for (int type = 0; type < observers.length; type++) {
            observers[type] = new int[in.getInt() * 2];
            for (int i = 0; i < observers[type].length; i++) observers[type][i] = in.getInt();
        }
    }

    private static void begin(int fuel) {
        for (int i = 0; i < Probe.touchedCount; i++) Probe.distances[Probe.touched[i]] = Probe.FAR;
        Probe.touchedCount = 0;
        Probe.muted = (mode & NO_GOALS) != 0 ? noGoals : (mode & ALL_GOALS) != 0 ? allGoals : settled;
        Probe.fuel = fuel;
        Probe.forbidden = -1;
        Probe.varies = Probe.observing = Fence.crossed = false;
        Probe.thrown = null;
        Probe.hashesRead = observations = calls = 0;
        watched.clear();
        Thread.interrupted();
    }

    private static void load() {
        mode = ALL_GOALS;
        begin(START_FUEL);
        int status = RETURNED;
        try {
            Probe.clockShiftHours = in.getInt();
            Class<?> type = Class.forName(text());
            if (in.getInt() != 0) {
                StaticState.restore(type);
                stateful.add(type);
            }
        } catch (Throwable failure) {
            status = UNUSABLE;
        }
        out.putInt(status).putInt(0).putInt(0).putInt(0);
        report();
    }

    private static void run() {
        mode = in.getInt();
        begin(FUEL);
        Probe.mutant = in.getInt();
        Probe.clockShiftHours = in.getInt();
        int resultType = in.getInt(), status = RETURNED;
        Object[] result = new Object[1];
        Throwable failure = null;
        try {
            evaluate(result, 0, null, true);
        } catch (Throwable thrown) {
            failure = thrown;
            boolean accident = thrown instanceof NullPointerException || thrown instanceof ClassCastException || thrown instanceof IndexOutOfBoundsException;
            status = thrown instanceof Error ? UNUSABLE : failedCall > 0 ? SETUP_THREW : accident && thrown != Probe.thrown ? CRASHED : THREW;
        }
        boolean exhausted = Probe.fuel < 0 || failure instanceof VirtualMachineError;
        int header = out.position(), work = (int) (FUEL - Probe.fuel);
        out.position(header + 16);
        Probe.observing = true;
        if (Probe.varies) status = UNUSABLE;
        if ((mode & OBSERVE) != 0 && status <= CRASHED && !exhausted) observeAll(result[0], resultType, failure);
        if (exhausted) status = EXHAUSTED;
        if (Probe.forbidden >= 0 || Fence.crossed) status = FORBIDDEN;
        out.putInt(header, status).putInt(header + 4, status == FORBIDDEN ? Probe.forbidden : failedCall);
        out.putInt(header + 8, work).putInt(header + 12, observations);
        watched.clear();
        report();
        Probe.mutant = -1;
    }

    private static void report() {
        out.putInt(Probe.touchedCount);
        for (int i = 0; i < Probe.touchedCount; i++) {
            int goal = Probe.touched[i];
            float distance = Probe.distances[goal];
            boolean hint = distance > 0 && distance <= nearest[goal] && Probe.lefts[goal] != null && Probe.rights[goal] != null;
            out.putInt(hint ? ~goal : goal).putFloat(distance);
            if (hint) {
                nearest[goal] = distance;
                put(hint(Probe.lefts[goal]));
                put(hint(Probe.rights[goal]));
            }
        }
        Probe.muted = noGoals;
        Probe.fuel = START_FUEL;
        for (Class<?> type : stateful) if (StaticState.restore(type)) put(type.getName());
    }

    private static String hint(Object operand) {
        String text = kind(operand) == null ? "" : describe(operand);
        return text.length() > 200 ? "" : text;
    }

    /** Evaluates the next node into `holder[index]`. */
    private static void evaluate(Object[] holder, int index, Object[] siblings, boolean isRoot) throws Throwable {
        int tag = in.get();
        switch (tag) {
            case 'n': holder[index] = null; return;
            case '=': holder[index] = siblings[0]; return;
            case 's': holder[index] = text().intern(); return;
            case 'z': holder[index] = in.getLong() != 0; return;
            case 'c': holder[index] = (char) in.getLong(); return;
            case 'b': holder[index] = (byte) in.getLong(); return;
            case 'h': holder[index] = (short) in.getLong(); return;
            case 'i': holder[index] = (int) in.getLong(); return;
            case 'l': holder[index] = in.getLong(); return;
            case 'f': holder[index] = (float) in.getDouble(); return;
            case 'd': holder[index] = in.getDouble(); return;
            case 'w':
                watched.add(new Object[] {holder, index, in.getInt()});
                evaluate(holder, index, siblings, false);
                return;
            default:
        }
        int call = calls++, operation = in.getInt();
        Object[] arguments = new Object[in.getInt()];
        for (int i = 0; i < arguments.length; i++) evaluate(arguments, i, arguments, false);
        if (tag != 'C' && arguments[0] == null) throw new Probe.Stop();
        failedCall = call;
        receiver = tag == 'C' ? null : arguments[0];
        if (isRoot && (mode & BEFORE) != 0) return;
        Object result = Operations.call(operation, arguments);
        holder[index] = tag == 'T' ? arguments[0] : result;
    }

    private static void observeAll(Object result, int resultType, Throwable failure) {
        int[] path = new int[8];
        if (failure != null) {
            Class<?> type = failure.getClass();
            while (!isPublic(type)) type = type.getSuperclass();
            note(path, 1, "throws", type.getPackageName() + ":" + type.getCanonicalName());
            try {
                if (failure == Probe.thrown && failure.getMessage() != null) note(path, 1, "message", failure.getMessage());
            } catch (Throwable unreadable) {
                // The exception's class is still worth pinning.
            }
            return;
        }
        note(path, 1, "returns", "");
        if (result != null && result == receiver && kind(result) == null) note(path, 1, "same", "");
        else if (resultType >= 0 && (mode & BEFORE) == 0) observe(result, resultType, path, 1, 4);
        for (Object[] subject : watched) {
            path[0]++;
            Probe.hashesRead = 0;
            observe(((Object[]) subject[0])[(Integer) subject[1]], (Integer) subject[2], path, 1, 3);
        }
    }

    private static boolean isPublic(Class<?> type) {
        return type == null || Modifier.isPublic(type.getModifiers()) && type.getCanonicalName() != null
            && !type.getName().matches("(com\\.)?sun\\..*|jdk\\..*") && isPublic(type.getEnclosingClass());
    }

    private static void observe(Object value, int type, int[] path, int length, int depth) {
        String kind = kind(value);
        if (kind != null) {
            note(path, length, kind, describe(value));
            return;
        }
        int hashesRead = Probe.hashesRead;
        String items = items(value);
        note(path, length, items == null ? "object" : "items", items == null ? "" : items);
        for (int i = 0; items == null && length < depth + 1 && i < observers[type].length && observations < MOST_OBSERVATIONS; i += 2) {
            try {
                Probe.fuel = FUEL;
                Probe.varies = false;
                Probe.hashesRead = hashesRead;
                Object part = Operations.call(path[length] = observers[type][i], new Object[] {value});
                if (part != ABSENT && part != value && !Probe.varies) observe(part, observers[type][i + 1], path, length + 1, depth);
            } catch (Throwable unreadable) {
                // A getter that fails in this state shows nothing.
            }
        }
    }

    /** A short array or library collection of plain values: the kind and text of each, with NUL between. */
    private static String items(Object value) {
        Object array = value instanceof Collection && value.getClass().getClassLoader() == null && value.getClass().getName().startsWith("java.util.") ? snapshot((Collection<?>) value) : value;
        if (array == null || !array.getClass().isArray() || Array.getLength(array) > MOST_ITEMS) return null;
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Array.getLength(array); i++) {
            Object item = Array.get(array, i);
            if (kind(item) == null) return null;
            text.append(kind(item)).append(' ').append(describe(item).replace("\1", "\1\1").replace("\0", "\1\2")).append('\0');
        }
        return text.toString();
    }

    private static Object[] snapshot(Collection<?> collection) {
        try {
            return collection.size() > MOST_ITEMS ? null : collection.toArray();
        } catch (Throwable unreadable) {
            return null;
        }
    }

    /** Null unless a test can write the value down. */
    private static String kind(Object value) {
        if (value == null) return "null";
        if (value instanceof String) return "text";
        if (value instanceof Integer) return "int";
        if (value instanceof Boolean) return "bool";
        if (value instanceof Character) return "char";
        if (value instanceof Long) return "long";
        if (value instanceof Double) return "double";
        if (value instanceof Float) return "float";
        if (value instanceof Short) return "short";
        if (value instanceof Byte) return "byte";
        if (value instanceof Enum) return "enum";
        if (value instanceof Date) return "date";
        Class<?> type = value.getClass();
        return type == BigDecimal.class ? "decimal" : type == BigInteger.class ? "big" : null;
    }

    private static String describe(Object value) {
        if (value instanceof Enum) return ((Enum<?>) value).name();
        if (value instanceof Character) return Integer.toString((Character) value);
        if (value instanceof Date) return new SimpleDateFormat("yyyy-MM-dd HH:mm:ss.SSS", Locale.US).format((Date) value);
        return String.valueOf(value);
    }

    private static void note(int[] path, int length, String kind, String text) {
        if (text.length() > 2000) return;
        int hash = kind.hashCode() * 31 + text.hashCode();
        // A value that rests on an identity hash code is often the same by luck; the code itself is not.
        if ((mode & ALL_GOALS) != 0) hash += Probe.hashesRead;
        Probe.hashesRead = 0;
        for (int i = 0; i < length; i++) hash = hash * 1_000_003 + path[i];
        observations++;
        out.putInt(hash);
        if ((mode & DESCRIBE) == 0) return;
        out.putInt(length);
        for (int i = 0; i < length; i++) out.putInt(path[i]);
        put(kind);
        put(text);
    }

    private static void put(String text) {
        out.putInt(text.length());
        for (int i = 0; i < text.length(); i++) out.putChar(text.charAt(i));
    }

    private static String text() {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, java.nio.charset.StandardCharsets.UTF_8);
    }

    public static Object array(Object array, Object[] items) {
        for (int i = 0; i < items.length; i++) Array.set(array, i, items[i]);
        return array;
    }
}
