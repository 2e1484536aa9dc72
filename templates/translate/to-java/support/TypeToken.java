package bridge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** System.Type. Generic code that needs a type argument at run time is handed one of these. */
public final class TypeToken<T> {
    public static final TypeToken<Boolean> BOOL = primitive(Boolean.class, boolean.class, "Boolean", false);
    public static final TypeToken<Character> CHAR = primitive(Character.class, char.class, "Char", '\0');
    public static final TypeToken<Byte> SBYTE = primitive(Byte.class, byte.class, "SByte", (byte) 0);
    public static final TypeToken<Integer> BYTE = primitive(Integer.class, byte.class, "Byte", 0);
    public static final TypeToken<Short> SHORT = primitive(Short.class, short.class, "Int16", (short) 0);
    public static final TypeToken<Integer> USHORT = primitive(Integer.class, int.class, "UInt16", 0);
    public static final TypeToken<Integer> INT = primitive(Integer.class, int.class, "Int32", 0);
    public static final TypeToken<Long> UINT = primitive(Long.class, long.class, "UInt32", 0L);
    public static final TypeToken<Long> LONG = primitive(Long.class, long.class, "Int64", 0L);
    public static final TypeToken<Long> ULONG = primitive(Long.class, long.class, "UInt64", 0L);
    public static final TypeToken<Float> FLOAT = primitive(Float.class, float.class, "Single", 0f);
    public static final TypeToken<Double> DOUBLE = primitive(Double.class, double.class, "Double", 0.0);
    public static final TypeToken<Decimal> DECIMAL = ofStruct(Decimal.class, () -> Decimal.ZERO);
    public static final TypeToken<String> STRING = of(String.class);
    public static final TypeToken<Object> OBJECT = of(Object.class);

    private static final Map<Class<?>, String> NAMES = new java.util.concurrent.ConcurrentHashMap<>();

    private final Class<?> javaClass;
    private final Class<?> elementClass;
    private final String givenName;
    private final boolean isValueType;
    private final Supplier<? extends T> creator;
    private final List<TypeToken<?>> arguments;

    private TypeToken(Class<?> javaClass, Class<?> elementClass, String givenName, boolean isValueType,
            Supplier<? extends T> creator, List<TypeToken<?>> arguments) {
        this.javaClass = javaClass;
        this.elementClass = elementClass;
        this.givenName = givenName;
        this.isValueType = isValueType;
        this.creator = creator;
        this.arguments = arguments;
    }

    private static <T> TypeToken<T> primitive(Class<T> boxed, Class<?> plain, String name, T zero) {
        return new TypeToken<>(boxed, plain, "System." + name, true, () -> zero, List.of());
    }

    public static <T> TypeToken<T> of(Class<T> type) {
        return new TypeToken<>(type, type, null, false, null, List.of());
    }

    public static <T> TypeToken<T> ofStruct(Class<T> type, Supplier<T> zero) {
        return new TypeToken<>(type, type, null, true, zero, List.of());
    }

    public static <T> TypeToken<T> ofGeneric(Class<?> type, TypeToken<?>... arguments) {
        return new TypeToken<>(type, type, null, false, null, List.of(arguments));
    }

    public static TypeToken<?> ofValue(Object value) {
        Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
        for (TypeToken<?> known : List.of(INT, LONG, DOUBLE, BOOL, CHAR, DECIMAL, FLOAT, SHORT, SBYTE)) {
            if (known.javaClass == type) {
                return known;
            }
        }
        return value instanceof Unsigned number ? number.type() : value instanceof UInt64 ? ULONG : of(type);
    }

    /** The same type, with the way to make one for {@code new T()}. */
    public TypeToken<T> creating(Supplier<? extends T> creator) {
        return new TypeToken<>(javaClass, elementClass, givenName, isValueType, creator, arguments);
    }

    /** The same type, as a struct whose default this makes. */
    public TypeToken<T> withDefault(Supplier<? extends T> zero) {
        return new TypeToken<>(javaClass, elementClass, givenName, true, zero, arguments);
    }

    public TypeToken<T> nullable() {
        return new TypeToken<>(javaClass, javaClass, "System.Nullable`1", true, () -> null, List.of(this));
    }

    /** The T of a nullable, and otherwise null. */
    public TypeToken<?> underlying() {
        return "System.Nullable`1".equals(givenName) ? arguments.get(0) : null;
    }

    /** The same type, with the name that its Java class does not tell. */
    public TypeToken<T> named(String name) {
        return new TypeToken<>(javaClass, elementClass, name, isValueType, creator, arguments);
    }

    public List<TypeToken<?>> arguments() {
        return arguments;
    }

    public Class<?> javaClass() {
        return javaClass;
    }

    public boolean isEnum() {
        return givenName == null && javaClass != EnumValue.class && EnumValue.class.isAssignableFrom(javaClass);
    }

    public boolean isValueType() {
        return isValueType || isEnum();
    }

    public boolean isPrimitive() {
        return elementClass.isPrimitive();
    }

    public T defaultValue() {
        return isValueType() ? newInstance() : null;
    }

    public T newInstance() {
        if (creator != null || isEnum()) {
            return creator != null ? creator.get() : Enums.ofBits(this, 0);
        }
        try {
            Constructor<?> constructor = javaClass.getDeclaredConstructor();
            constructor.setAccessible(true);
            return cast(constructor.newInstance());
        } catch (InvocationTargetException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : new RuntimeException(failure);
        } catch (ReflectiveOperationException failure) {
            throw new Untranslated("creating a " + name() + " by reflection");
        }
    }

    @SuppressWarnings("unchecked")
    public T[] newArray(int length) {
        T[] array = (T[]) Array.newInstance(javaClass, length);
        Arrays.fill(array, defaultValue());
        return array;
    }

    @SafeVarargs
    public final T[] arrayOf(T... items) {
        T[] array = newArray(items.length);
        System.arraycopy(items, 0, array, 0, items.length);
        return array;
    }

    /** An int[] for int, where {@link #newArray} gives an Integer[]. */
    public Object newPlainArray(int length) {
        return isPrimitive() ? Array.newInstance(elementClass, length) : newArray(length);
    }

    public boolean isInstance(Object value) {
        if (underlying() != null) {
            return underlying().isInstance(value);
        }
        if (!javaClass.isInstance(value) && !isUnsigned()) {
            return false;
        }
        if (!arguments.isEmpty()) {
            return !Boolean.FALSE.equals(TypeTags.answer(value, this));
        }
        return !isUnsigned() || value != null && equals(ofValue(value));
    }

    private boolean isUnsigned() {
        return givenName != null && (givenName.equals("System.Byte") || givenName.startsWith("System.UInt"));
    }

    /** A value of this type as a new object, which knows whether it is unsigned. */
    @SuppressWarnings("removal")
    public Object box(Object value) {
        if (underlying() != null) {
            return underlying().box(value);
        }
        if (value == null || !isPrimitive()) {
            return value;
        }
        if (isUnsigned()) {
            long bits = ((Number) value).longValue();
            return equals(ULONG) ? UInt64.of(bits) : new Unsigned(this, bits);
        }
        return switch (givenName) {
            case "System.Boolean" -> (Object) new Boolean((Boolean) value);
            case "System.Char" -> new Character((Character) value);
            case "System.SByte" -> new Byte((Byte) value);
            case "System.Int16" -> new Short((Short) value);
            case "System.Int32" -> new Integer((Integer) value);
            case "System.Int64" -> new Long((Long) value);
            case "System.Single" -> new Float((Float) value);
            default -> new Double((Double) value);
        };
    }

    public Iterable<?> boxAll(Iterable<? extends T> items) {
        return items == null ? null : Seq.of(items).select(this::box);
    }

    /** C#'s cast from an object, which must hold exactly this type. */
    public T unbox(Object value) {
        if (value != null && !isInstance(value)) {
            throw new ClassCastException("Unable to cast object of type '" + ofValue(value).fullName() + "' to type '" + fullName() + "'.");
        }
        return cast(value);
    }

    /** What an assignment stores: a copy if this is a struct. */
    public T copy(T value) {
        return isValueType && value instanceof MutableStruct struct ? cast(struct.copy()) : value;
    }

    public boolean isAssignableFrom(TypeToken<?> other) {
        return other != null && javaClass.isAssignableFrom(other.javaClass);
    }

    public boolean isSubclassOf(TypeToken<?> other) {
        return !equals(other) && !other.javaClass.isInterface() && other.isAssignableFrom(this);
    }

    @SuppressWarnings("unchecked")
    public T cast(Object value) {
        if ((value instanceof Unsigned || value instanceof UInt64) && isValueType && isInstance(value)) {
            long bits = ((Number) value).longValue();
            return (T) (javaClass == Long.class ? (Object) bits : (Object) (int) bits);
        }
        if (value instanceof EnumValue && this == INT) {
            return (T) (Object) Values.intOf(value);
        }
        if (isEnum() && value != null && !javaClass.isInstance(value) && Enums.hasNumbersLike(this, value)) {
            return Enums.ofBits(this, Enums.bitsOf(value));
        }
        boolean isRequired = isValueType() && underlying() == null;
        return (T) javaClass.cast(isRequired ? Objects.requireNonNull(value) : value);
    }

    public TypeToken<?> baseType() {
        if (isValueType()) {
            return OBJECT.named(isEnum() ? "System.Enum" : "System.ValueType");
        }
        Class<?> base = javaClass.getSuperclass();
        return base == null ? null : base == Copyable.class || base == Exception.class ? OBJECT : of(base);
    }

    /** An array with {@code depth} indexes, of which the first have these lengths. */
    public <A> A newArrays(int depth, int... lengths) {
        Class<?> inner = javaClass;
        for (int level = lengths.length; level < depth; level++) {
            inner = inner.arrayType();
        }
        Object array = ArrayViews.withLengths(Array.newInstance(inner, lengths), lengths);
        return Values.cast(lengths.length == depth ? ArrayViews.filled(array, defaultValue()) : array);
    }

    public String name() {
        String full = fullName();
        return full.substring(Math.max(full.lastIndexOf('.'), full.lastIndexOf('+')) + 1);
    }

    public String namespace() {
        int end = fullName().lastIndexOf('.');
        return end < 0 ? null : fullName().substring(0, end);
    }

    public String fullName() {
        return givenName != null ? givenName : NAMES.computeIfAbsent(javaClass, TypeToken::fullNameOf);
    }

    private static String fullNameOf(Class<?> type) {
        OriginalName original = type.getAnnotation(OriginalName.class);
        if (original != null) {
            return original.value();
        }
        if (type.isArray()) {
            return fullNameOf(type.getComponentType()) + "[]";
        }
        int arity = type.getTypeParameters().length;
        String name = type.getSimpleName() + (arity == 0 ? "" : "`" + arity);
        if (type.getPackageName().startsWith("java.") || type.getPackageName().equals("bridge.support")) {
            return "System." + PlatformNames.BY_JAVA_NAME.getOrDefault(type.getSimpleName(), name);
        }
        if (type.getEnclosingClass() != null) {
            return fullNameOf(type.getEnclosingClass()) + "+" + name;
        }
        StringBuilder full = new StringBuilder();
        for (String segment : type.getPackageName().equals("app") ? new String[0] : type.getPackageName().split("\\.")) {
            full.append(Character.toUpperCase(segment.charAt(0))).append(segment.substring(1)).append('.');
        }
        return full + name;
    }

    private static final class PlatformNames {
        static final Map<String, String> BY_JAVA_NAME = Map.ofEntries(
                Map.entry("int", "Int32"),
                Map.entry("long", "Int64"),
                Map.entry("double", "Double"),
                Map.entry("boolean", "Boolean"),
                Map.entry("char", "Char"),
                Map.entry("byte", "Byte"),
                Map.entry("float", "Single"), Map.entry("short", "Int16"), Map.entry("Tuple2", "ValueTuple`2"),
                Map.entry("Tuple3", "ValueTuple`3"), Map.entry("Tuple4", "ValueTuple`4"),
                Map.entry("SimpleImmutableEntry", "Collections.Generic.KeyValuePair`2"),
                Map.entry("ArrayStoreException", "ArrayTypeMismatchException"),
                Map.entry("IndexOutOfBoundsException", "IndexOutOfRangeException"),
                Map.entry("List", "Collections.Generic.List`1"),
                Map.entry("ArrayList", "Collections.Generic.List`1"),
                Map.entry("Map", "Collections.Generic.Dictionary`2"),
                Map.entry("StringBuilder", "Text.StringBuilder"),
                Map.entry("RuntimeException", "Exception"),
                Map.entry("NullPointerException", "NullReferenceException"),
                Map.entry("ArithmeticException", "DivideByZeroException"),
                Map.entry("ClassCastException", "InvalidCastException"),
                Map.entry("NegativeArraySizeException", "OverflowException"),
                Map.entry("ConcurrentModificationException", "InvalidOperationException"),
                Map.entry("StringIndexOutOfBoundsException", "IndexOutOfRangeException"),
                Map.entry("ArrayIndexOutOfBoundsException", "IndexOutOfRangeException"));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TypeToken<?> type
                && (givenName == null && type.givenName == null ? javaClass == type.javaClass : fullName().equals(type.fullName()))
                // An object does not know its type arguments.
                && (arguments.isEmpty() || type.arguments.isEmpty() || arguments.equals(type.arguments));
    }

    @Override
    public int hashCode() {
        return fullName().hashCode();
    }

    @Override
    public String toString() {
        if (arguments.isEmpty() && (javaClass.getTypeParameters().length > 0 || javaClass.isAnonymousClass() || javaClass.isSynthetic())) {
            throw new Untranslated("the name of a generic type, whose arguments Java has erased");
        }
        String list = arguments.stream().map(TypeToken::toString).collect(Collectors.joining(",", "[", "]"));
        return arguments.isEmpty() ? fullName() : fullName() + list;
    }

    public TypeToken<?>[] requiredArguments() {
        if (arguments.isEmpty() && name().contains("`")) {
            throw new Untranslated("the type arguments of an object, which Java has erased");
        }
        return arguments.toArray(new TypeToken<?>[0]);
    }

    /** An object does not know whether it came from a struct or from a record. */
    public boolean isStruct() {
        boolean mayBeOne = Copyable.class.isAssignableFrom(javaClass) || javaClass.isRecord() || Map.Entry.class.isAssignableFrom(javaClass);
        if (mayBeOne && !isValueType()) {
            throw new Untranslated("whether " + name() + " is a struct");
        }
        return isValueType();
    }
}
