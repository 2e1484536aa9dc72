package bridge.support;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;

/** What the instrumented copy calls. It notes how near a run came to each goal, and switches one mutant on. */
public final class Probe {
    static final float FAR = Float.MAX_VALUE;

    static float[] distances;
    static boolean[] muted;
    static Object[] lefts, rights;
    static int[] touched;
    static int touchedCount;
    static int mutant = -1;
    static int forbidden;
    static int clockShiftHours;
    static int hashesRead;
    static long fuel;
    static boolean varies, observing;
    static Throwable thrown;

    private static Object left, right;
    private static double gap;

    /** Ends a run. It is an Error so that little catches it, and the runner does not rely on seeing it. */
    static final class Stop extends Error {
        Stop() { super(null, null, false, false); }
    }

    private static void near(int goal, double distance, Object a, Object b) {
        if (muted[goal] || !(distance < distances[goal])) return;
        if (distances[goal] == FAR) touched[touchedCount++] = goal;
        distances[goal] = (float) Math.min(distance, 1e30);
        lefts[goal] = a;
        rights[goal] = b;
    }

    public static void tick() {
        if (--fuel < 0) throw new Stop();
    }

    public static void hit(int goal) {
        tick();
        if (!observing) near(goal, 0, null, null);
    }

    public static void enter(int goal) {
        hit(goal);
    }

    /** Called where the mutant would change a value. */
    public static boolean mutated(int goal) {
        near(goal, 0, null, null);
        return mutant == goal;
    }

    /** A condition has three goals: true, false, and negated. */
    private static boolean decide(int goal, boolean value, double distance, Object a, Object b) {
        hit(value ? goal : goal + 1);
        if (!observing) near(value ? goal + 1 : goal, distance, a, b);
        return value != mutated(goal + 2);
    }

    public static boolean test(int goal, boolean value) {
        return decide(goal, value, 1, null, null);
    }

    /** A condition on what `left` and `right` last saw. */
    public static boolean match(int goal, boolean value) {
        return decide(goal, value, gap + 1, left, right);
    }

    /** Operators count from 0: ==, !=, <, <=, >, >=. The last four have a fourth goal, the moved boundary. */
    private static boolean compare(int goal, int operator, boolean less, boolean equal, boolean greater, double distance, Object a, Object b) {
        boolean value = operator < 2 ? equal == (operator == 0) : (operator < 4 ? less : greater) || equal && operator % 2 == 1;
        if (operator >= 2 && !equal) near(goal + 3, distance + 1, a, b);
        return decide(goal, value, distance + 1, a, b) != (operator >= 2 && equal && mutated(goal + 3));
    }

    private static boolean wantsOperands(int goal, int operator) {
        return !muted[goal] || !muted[goal + 1] || operator >= 2 && !muted[goal + 3];
    }

    public static boolean compareWhole(int goal, int operator, long a, long b) {
        boolean wanted = wantsOperands(goal, operator);
        return compare(goal, operator, a < b, a == b, a > b, Math.abs((double) a - b), wanted ? (Object) a : null, wanted ? (Object) b : null);
    }

    public static boolean compareReal(int goal, int operator, double a, double b) {
        return compare(goal, operator, a < b, a == b, a > b, Math.abs(a - b), a, b);
    }

    /** For `a.compareTo(b) < 0`. */
    public static boolean compareOrder(int goal, int operator, long a, long b) {
        return compare(goal, operator, a < b, a == b, a > b, gap, left, right);
    }

    public static <T> T left(T value) {
        left = value;
        return value;
    }

    public static <T> T right(T value) {
        right = value;
        gap = 0;
        if (left instanceof String && value instanceof String) {
            String a = (String) left, b = (String) value;
            int shared = Math.min(a.length(), b.length());
            gap = Math.abs(a.length() - b.length());
            for (int i = 0; i < Math.min(shared, 64); i++) gap += a.charAt(i) == b.charAt(i) ? 0 : 1;
        } else if (left instanceof BigDecimal && value instanceof BigDecimal) {
            gap = Math.abs(((BigDecimal) left).doubleValue() - ((BigDecimal) value).doubleValue());
        } else if (left instanceof Date && value instanceof Date) {
            gap = Math.abs(((Date) left).getTime() - ((Date) value).getTime()) / 864e5;
        } else if (left instanceof LocalDate && value instanceof LocalDate) {
            gap = Math.abs(((LocalDate) left).toEpochDay() - ((LocalDate) value).toEpochDay());
        }
        return value;
    }

    /** Operators count from 0: +, -, *, /, %. */
    public static long calculateLong(int goal, int operator, long a, long b) {
        switch (operator) {
            case 0: return b != 0 && mutated(goal) ? a - b : a + b;
            case 1: return b != 0 && mutated(goal) ? a + b : a - b;
            case 2: return a != 0 && b != 1 && mutated(goal) ? a / b : a * b;
            case 3: return a != 0 && b != 1 && mutated(goal) ? a * b : a / b;
            default: return a != 0 && mutated(goal) ? a * b : a % b;
        }
    }

    public static int calculateInt(int goal, int operator, int a, int b) {
        return (int) calculateLong(goal, operator, a, b);
    }

    public static double calculateDouble(int goal, int operator, double a, double b) {
        switch (operator) {
            case 0: return b != 0 && mutated(goal) ? a - b : a + b;
            case 1: return b != 0 && mutated(goal) ? a + b : a - b;
            case 2: return a != 0 && b != 1 && mutated(goal) ? a / b : a * b;
            case 3: return a != 0 && b != 1 && mutated(goal) ? a * b : a / b;
            default: return a != 0 && mutated(goal) ? a * b : a % b;
        }
    }

    public static int negated(int goal, int value) { return calculateInt(goal, 0, 0, value); }
    public static long negated(int goal, long value) { return calculateLong(goal, 0, 0, value); }
    public static double negated(int goal, double value) { return value != 0 && mutated(goal) ? -value : value; }
    public static BigDecimal negated(int goal, BigDecimal value) {
        return value != null && value.signum() != 0 && mutated(goal) ? value.negate() : value;
    }

    /** Marks an exception as one that the code under test meant to throw. */
    public static <T extends Throwable> T own(T exception) {
        thrown = exception;
        return exception;
    }

    public static <T> T forbid(int hazard) {
        if (forbidden < 0) forbidden = hazard;
        throw new Stop();
    }

    public static <T> T after(Object first, T value) {
        return value;
    }

    public static void varies() {
        varies = true;
    }

    public static int hashed(int code) {
        hashesRead = hashesRead * 31 + code;
        return code;
    }

    public static long clock(long milliseconds) {
        return milliseconds + clockShiftHours * 3_600_000L;
    }

    @SuppressWarnings("unchecked")
    public static <T> T clock(T now) {
        if (now instanceof Date) ((Date) now).setTime(clock(((Date) now).getTime()));
        else if (now instanceof Calendar) ((Calendar) now).add(Calendar.HOUR, clockShiftHours);
        else if (now instanceof Temporal && ((Temporal) now).isSupported(ChronoUnit.HOURS)) return (T) ((Temporal) now).plus(Duration.ofHours(clockShiftHours));
        else if (now instanceof LocalDate) return (T) ((LocalDate) now).plusDays(clockShiftHours / 24);
        else varies();
        return now;
    }
}
