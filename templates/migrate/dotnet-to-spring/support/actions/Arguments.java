package bridge.support;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;

/** Finds the values for an action's parameters. */
final class Arguments {
    private final ActionCall action;
    private final HttpRequest request;

    Arguments(ActionCall action) {
        this.action = action;
        request = action.context.getRequest();
    }

    static String nameOf(Parameter parameter) {
        String given = parameter.isAnnotationPresent(FromUri.class) ? parameter.getAnnotation(FromUri.class).value()
                : parameter.isAnnotationPresent(FromRequest.class) ? parameter.getAnnotation(FromRequest.class).value()
                : "";
        return given.isEmpty() ? parameter.getName() : given;
    }

    static List<String> requiredBy(Method method) {
        return Arrays.stream(method.getParameters()).filter(Arguments::isRequired).map(Arguments::nameOf).toList();
    }

    private static boolean isRequired(Parameter parameter) {
        FromUri source = parameter.getAnnotation(FromUri.class);
        return source != null && !source.optional() && source.orElse().length == 0 && Scalars.isScalar(parameter.getType());
    }

    static Map<String, Object> routeDefaults(Method method) {
        Map<String, Object> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String pair : method.isAnnotationPresent(RouteDefaults.class) ? method.getAnnotation(RouteDefaults.class).value() : new String[0]) {
            values.put(pair.split("=", 2)[0], pair.split("=", 2)[1]);
        }
        return values;
    }

    /** Gives the first parameter that needs a value and has none, or else null. */
    Parameter bind(HttpRequestMessage message) {
        Parameter unmet = null;
        for (Parameter parameter : action.method.getParameters()) {
            ResolvableType type = ResolvableType.forMethodParameter(MethodParameter.forParameter(parameter));
            FromUri inUri = parameter.getAnnotation(FromUri.class);
            FromRequest anywhere = parameter.getAnnotation(FromRequest.class);
            String name = nameOf(parameter);
            Object value;
            if (inUri != null) {
                value = named(name, type, List.of(FormTree.of(request.getQueryString()), action.context.getRouteValues()), inUri.optional(), inUri.orElse());
            } else if (anywhere != null && parameter.getType() == PostedFile.class) {
                value = request.getFiles().get(name);
            } else if (anywhere != null) {
                value = named(name, type, List.of(mvcBody(), action.context.getRouteValues(), FormTree.of(request.getQueryString())), anywhere.optional(), anywhere.orElse());
            } else if (parameter.isAnnotationPresent(FromBody.class)) {
                value = body(name, type);
            } else {
                value = parameter.getType() == HttpRequestMessage.class ? message : CancellationToken.NONE;
            }
            unmet = unmet == null && value == null && Scalars.zero(parameter.getType()) != null && !isNullable(parameter) ? parameter : unmet;
            action.arguments.put(name, value);
        }
        return unmet;
    }

    private static boolean isNullable(Parameter parameter) {
        return parameter.isAnnotationPresent(Nullable.class);
    }

    private Object named(String name, ResolvableType type, List<Map<String, Object>> sources, boolean isOptional, String[] orElse) {
        Map<String, Object> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        sources.forEach(source -> source.forEach(all::putIfAbsent));
        Binder binder = new Binder(action.modelState, null);
        boolean isModel = Members.isModel(type.toClass());
        boolean isPrefixed = !isModel || all.get(name) instanceof Map;
        String path = isPrefixed || action.controller instanceof ApiController ? name : "";
        Object value = binder.read(isPrefixed ? all.getOrDefault(name, Scalars.isScalar(type.toClass()) ? null : all.get("")) : all, type, path);
        if (value == null && orElse.length > 0 && !(type.toClass() == String.class && all.containsKey(name) && action.controller instanceof ApiController)) {
            return Scalars.read(orElse[0], type.toClass(), CultureInfo.INVARIANT);
        }
        Validator.check(value, path, action.modelState);
        return value == null && isOptional && !isNullable(parameterNamed(name)) ? Scalars.zero(type.toClass()) : value;
    }

    private Parameter parameterNamed(String name) {
        return Arrays.stream(action.method.getParameters()).filter(parameter -> nameOf(parameter).equals(name)).findFirst().orElseThrow();
    }

    private Map<String, Object> mvcBody() {
        if (!request.mediaType().equals("application/json")) {
            return FormTree.of(request.getForm());
        }
        Object tree = request.text().isBlank() ? null : JsonText.parse(request.text());
        Map<String, Object> values = new LinkedHashMap<>();
        if (tree instanceof Map<?, ?> members) {
            members.forEach((name, value) -> values.put((String) name, value));
        } else if (tree != null) {
            values.put("", tree);
        }
        return values;
    }

    private Object body(String name, ResolvableType type) {
        Object value = null;
        if (request.body().length > 0) {
            value = switch (request.mediaType()) {
                case "application/json", "text/json" -> json(name, type);
                case "application/x-www-form-urlencoded" -> {
                    Map<String, Object> form = FormTree.of(request.getForm());
                    yield new Binder(action.modelState, null).read(Scalars.isScalar(type.toClass()) ? form.get("") : form, type, name);
                }
                default -> throw new HttpException(415, "The request entity's media type '" + request.mediaType() + "' is not supported for this resource.", null);
            };
        }
        Validator.check(value, name, action.modelState);
        return value == null && !isNullable(parameterNamed(name)) ? Scalars.zero(type.toClass()) : value;
    }

    private Object json(String name, ResolvableType type) {
        Object tree;
        try {
            tree = JsonText.parse(request.text());
        } catch (JsonException broken) {
            action.modelState.addError(name, broken);
            return null;
        }
        return new Binder(action.modelState, action.context.settings.json()).read(tree, type, name);
    }
}
