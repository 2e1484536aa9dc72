package bridge.support;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.core.ResolvableType;
import org.springframework.util.ReflectionUtils;

/** The {@link DataMembers} of a class and its bases. */
final class Members {
    record Member(String name, Method getter, Method setter, Field field) {
        AnnotatedElement annotated() {
            return field != null ? field : getter;
        }

        ResolvableType type(ResolvableType owner) {
            ResolvableType declared = owner.as(field != null ? field.getDeclaringClass() : getter.getDeclaringClass());
            return ResolvableType.forType(field != null ? field.getGenericType() : getter.getGenericReturnType(), declared);
        }

        boolean isWritable() {
            return field != null ? !Modifier.isFinal(field.getModifiers()) : setter != null;
        }

        Object get(Object owner) {
            return field != null ? ReflectionUtils.getField(field, owner) : call(getter, owner);
        }

        void set(Object owner, Object value) {
            if (field != null) {
                ReflectionUtils.setField(field, owner, value);
            } else {
                call(setter, owner, value);
            }
        }
    }

    private static final Map<Class<?>, List<Member>> KNOWN = new ConcurrentHashMap<>();

    private Members() {}

    /** Whether a class came from the application's source, and so is read and written member by member. */
    static boolean isModel(Class<?> type) {
        return !type.isArray() && !Scalars.isScalar(type) && !Iterable.class.isAssignableFrom(type) && !Map.class.isAssignableFrom(type)
                && !type.getName().matches("(java|bridge\\.support|untranslated)\\..*");
    }

    /** A class's own come before its base's. */
    static List<Member> of(Class<?> type) {
        return KNOWN.computeIfAbsent(type, same -> {
            Map<String, Member> members = new LinkedHashMap<>();
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                DataMembers listed = owner.getAnnotation(DataMembers.class);
                for (int index = 0; listed != null && index < listed.value().length; index++) {
                    Member member = owner.isRecord()
                            ? new Member(listed.value()[index], owner.getRecordComponents()[index].getAccessor(), null, null)
                            : member(owner, listed.value()[index].split(" via |/", -1));
                    members.putIfAbsent(member.name(), member);
                }
            }
            return List.copyOf(members.values());
        });
    }

    private static Member member(Class<?> owner, String[] names) {
        if (names.length == 2) {
            Field field = ReflectionUtils.findField(owner, names[1]);
            field.setAccessible(true);
            return new Member(names[0], null, null, field);
        }
        String noun = Character.toUpperCase(names[0].charAt(0)) + names[0].substring(1);
        Method getter = ReflectionUtils.findMethod(owner, names.length == 3 ? names[1] : "get" + noun);
        getter = getter != null ? getter : ReflectionUtils.findMethod(owner, "is" + noun);
        Method setter = ReflectionUtils.findMethod(owner, names.length == 3 ? names[2] : "set" + noun, getter.getReturnType());
        return new Member(names[0], getter, setter, null);
    }

    /** Throws what the method throws. */
    static Object call(Method method, Object target, Object... arguments) {
        method.setAccessible(true);
        return ReflectionUtils.invokeMethod(method, target, arguments);
    }
}
