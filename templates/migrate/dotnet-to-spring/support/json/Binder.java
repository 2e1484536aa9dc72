package bridge.support;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.springframework.core.ResolvableType;

/** Makes objects from parsed JSON or a {@link FormTree}. A value that does not fit is noted and left out, and the rest binds. */
final class Binder {
    private final ModelState problems;
    /** Json.NET's settings. Null for the rules of forms, by which empty text is null and Json.NET's attributes mean nothing. */
    private final JsonStyle json;

    Binder(ModelState problems, JsonStyle json) {
        this.problems = problems;
        this.json = json;
    }

    static String join(String path, String name) {
        return path.isEmpty() ? name : path + "." + name;
    }

    Object read(Object node, ResolvableType type, String path) {
        Class<?> raw = type.toClass();
        if (node == null) {
            return null;
        }
        try {
            if (Scalars.isScalar(raw) || raw == byte[].class && node instanceof String) {
                return scalar(node instanceof FormTree.Repeated texts ? texts.get(0) : node, raw);
            }
            if (Map.class.isAssignableFrom(raw)) {
                return map((Map<?, ?>) node, type, path);
            }
            if (raw.isArray() || Iterable.class.isAssignableFrom(raw)) {
                return collection(node, type, path);
            }
            return raw == Object.class ? node : model((Map<?, ?>) node, type, path);
        } catch (RuntimeException misfit) {
            if (json == null && Scalars.isScalar(raw)) {
                String text = Text.of(node instanceof List<?> texts && !texts.isEmpty() ? texts.get(0) : node);
                problems.addError(path, "The value '" + text + "' is not valid for " + path.substring(path.lastIndexOf('.') + 1) + ".");
            } else {
                problems.addError(path, misfit);
            }
            return null;
        }
    }

    private Object scalar(Object token, Class<?> type) {
        if (token instanceof Map || token instanceof List) {
            throw new JsonException("A " + type.getSimpleName() + " cannot be read from an object or array.", null);
        }
        if (token instanceof String text && (json == null ? text.isBlank() : text.isEmpty() && type != String.class)) {
            return null;
        }
        if (type == byte[].class) {
            return Convert.fromBase64((String) token);
        }
        if (json != null && type == DateTime.class && ((String) token).endsWith("Z")) {
            return ((DateTime) Scalars.read(token, type, CultureInfo.INVARIANT)).toUniversalTime();
        }
        return Scalars.read(token, type, CultureInfo.INVARIANT);
    }

    private Object map(Map<?, ?> node, ResolvableType type, String path) {
        Map<Object, Object> map = type.toClass().isInterface() ? new Dictionary<>() : Values.cast(TypeToken.of(type.toClass()).newInstance());
        node.forEach((key, value) -> map.put(read(key, type.asMap().getGeneric(0), path), read(value, type.asMap().getGeneric(1), join(path, (String) key))));
        return map;
    }

    private Object collection(Object node, ResolvableType type, String path) {
        List<Object> nodes = new ArrayList<>();
        if (json == null && node instanceof Map<?, ?> numbered) {
            for (int index = 0; numbered.containsKey(String.valueOf(index)); index++) {
                nodes.add(numbered.get(String.valueOf(index)));
            }
        } else {
            nodes.addAll(json == null && node instanceof String ? List.of(node) : (List<?>) node);
        }
        Class<?> raw = type.toClass();
        ResolvableType element = raw.isArray() ? type.getComponentType() : type.as(Iterable.class).getGeneric(0);
        Collection<Object> items = raw == Set.class ? new OrderedSet<>()
                : raw.isArray() || raw.isAssignableFrom(StrictList.class) ? new StrictList<>()
                : Values.cast(TypeToken.of(raw).newInstance());
        for (int index = 0; index < nodes.size(); index++) {
            Object item = read(nodes.get(index), element, path + "[" + index + "]");
            if (item != null || !element.toClass().isPrimitive() && !problems.containsKey(path + "[" + index + "]")) {
                items.add(item);
            }
        }
        if (!raw.isArray()) {
            return items;
        }
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        int index = 0;
        for (Object item : items) {
            Array.set(array, index++, item);
        }
        return array;
    }

    private Object model(Map<?, ?> node, ResolvableType type, String path) {
        if (!Members.isModel(type.toClass())) {
            throw new Untranslated("binding a " + type.toClass().getSimpleName());
        }
        Map<String, Object> given = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        node.forEach((name, value) -> given.put((String) name, value));
        Object model = create(type.toClass(), given, path);
        for (Members.Member member : Members.of(type.toClass())) {
            String name = json == null ? member.field() == null ? member.name() : null : json.nameOf(member);
            if (name != null && given.containsKey(name) && (given.get(name) != null || json == null || !json.omitsNulls())) {
                fill(model, member, given.get(name), member.type(type), join(path, member.name()));
            }
        }
        return model;
    }

    /** Json.NET also calls a class's only constructor, with the values of its parameters' names. */
    private Object create(Class<?> type, Map<String, Object> given, String path) {
        Constructor<?>[] constructors = type.getConstructors();
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new JsonException("Could not create an instance of " + type.getSimpleName() + ".", null);
        }
        if (json == null || constructors.length != 1 || constructors[0].getParameterCount() == 0) {
            return TypeToken.of(type).newInstance();
        }
        Object[] values = Arrays.stream(constructors[0].getParameters()).map(parameter -> {
            Object value = read(given.remove(parameter.getName()), ResolvableType.forType(parameter.getParameterizedType()), join(path, parameter.getName()));
            return value != null || parameter.isAnnotationPresent(Nullable.class) ? value : Scalars.zero(parameter.getType());
        }).toArray();
        return org.springframework.beans.BeanUtils.instantiateClass(constructors[0], values);
    }

    private void fill(Object model, Members.Member member, Object node, ResolvableType type, String path) {
        Object value = read(node, type, path);
        if (value instanceof Collection<?> items && (json != null || !member.isWritable()) && member.get(model) instanceof Collection<?> existing) {
            Values.<Collection<Object>>cast(existing).addAll(items);
        } else if (!member.isWritable() || problems.containsKey(path)) {
            return;
        } else if (value == null && Scalars.zero(type.toClass()) != null && !member.annotated().isAnnotationPresent(Nullable.class)) {
            problems.addError(path, "The " + member.name() + " field is required.");
        } else {
            member.set(model, value);
        }
    }
}
