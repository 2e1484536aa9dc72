package bridge.support;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What .NET would say of an exception, including those that the JVM throws. */
public final class Exceptions {
    private static final Map<Throwable, Object> DATA = Collections.synchronizedMap(new WeakHashMap<>());

    private Exceptions() {}

    public static String message(Throwable thrown) {
        String message = thrown.getMessage();
        Class<?> type = thrown.getClass();
        if (type == NullPointerException.class && (message == null || message.matches("Cannot (invoke|read|assign|load|store|enter|throw) .*"))) {
            return "Object reference not set to an instance of an object.";
        }
        if (type == ArithmeticException.class && (message == null || message.matches("/ by zero|BigInteger divide by zero"))) {
            return "Attempted to divide by zero.";
        }
        if (type == ArrayIndexOutOfBoundsException.class || type == StringIndexOutOfBoundsException.class
                || type == IndexOutOfBoundsException.class && message == null) {
            return "Index was outside the bounds of the array.";
        }
        if (type == NegativeArraySizeException.class) {
            return new OverflowException().getMessage();
        }
        if (type == ArrayStoreException.class) {
            return "Attempted to access an element as a type incompatible with the array.";
        }
        if (type == ClassCastException.class) {
            return message == null ? "Specified cast is not valid." : castMessage(message);
        }
        return messageOr(message, thrown);
    }

    private static String castMessage(String message) {
        Matcher cast = Pattern.compile("(?:class|Cannot cast) (\\S+) (?:cannot be cast to class|to) (\\S+).*").matcher(message);
        try {
            return !cast.matches() ? message : "Unable to cast object of type '" + nameOf(cast.group(1))
                    + "' to type '" + nameOf(cast.group(2)) + "'.";
        } catch (ClassNotFoundException e) {
            return message;
        }
    }

    private static String nameOf(String javaClass) throws ClassNotFoundException {
        String name = TypeToken.of(Class.forName(javaClass)).fullName();
        return Map.of("System.Integer", "System.Int32", "System.Long", "System.Int64", "System.Short", "System.Int16",
                "System.Character", "System.Char", "System.Float", "System.Single").getOrDefault(name, name);
    }

    /** The type and message, then those of each cause, unless the class writes its own text. */
    public static String describe(Throwable thrown) {
        String own = thrown.toString();
        if (!own.equals(thrown.getClass().getName()) && !own.startsWith(thrown.getClass().getName() + ": ")) {
            return own;
        }
        String text = TypeToken.ofValue(thrown).fullName() + (message(thrown).isEmpty() ? "" : ": " + message(thrown));
        String newLine = System.lineSeparator();
        return thrown.getCause() == null ? text : text + newLine + " ---> " + describe(thrown.getCause()) + newLine
                + "   --- End of inner exception stack trace ---";
    }

    public static RuntimeException inner(Throwable thrown) {
        return (RuntimeException) thrown.getCause();
    }

    public static RuntimeException innermost(RuntimeException thrown) {
        boolean several = thrown instanceof AggregateException all && all.getInnerExceptions().size() > 1;
        return thrown.getCause() == null || several ? thrown : innermost(inner(thrown));
    }

    public static String stackTrace(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .map(frame -> "   at " + frame)
                .collect(Collectors.joining(System.lineSeparator()));
    }

    public static <E extends Throwable> E causedBy(E thrown, Throwable cause) {
        thrown.initCause(cause);
        return thrown;
    }

    @SuppressWarnings("unchecked")
    public static Map<Object, Object> data(Throwable thrown) {
        return (Map<Object, Object>) DATA.computeIfAbsent(thrown, absent -> new Dictionary<>());
    }

    /** With no message, an exception has that of the nearest library class, or one that names its own. */
    public static String messageOr(String message, Throwable thrown) {
        if (message != null) {
            return message;
        }
        Class<?> type = thrown.getClass();
        while (type != null && type.getPackage() != Exceptions.class.getPackage()) {
            type = type.getSuperclass();
        }
        try {
            String usual = type == null ? null : ((Throwable) type.getConstructor().newInstance()).getMessage();
            return usual != null ? usual : "Exception of type '" + TypeToken.ofValue(thrown).fullName() + "' was thrown.";
        } catch (ReflectiveOperationException none) {
            throw new Untranslated("the usual message of a " + type.getSimpleName());
        }
    }
}
