package bridge.support;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.springframework.util.ReflectionUtils;
import org.springframework.web.servlet.HandlerMapping;

/** One call of an action, with what its filters may ask about it. */
public final class ActionCall {
    final HttpContext context;
    final Object controller;
    final Method method;
    final ModelState modelState = new ModelState();
    /** By the parameters' original names. Filters may change them. */
    final Map<String, Object> arguments = new Dictionary<>(StringComparer.ORDINAL_IGNORE_CASE);

    ActionCall(HttpContext context, Object controller, Method method) {
        this.context = context;
        this.controller = controller;
        this.method = method;
        readRouteValues(context.getRouteValues());
    }

    /** The controller and the action are spelt as the URL spells them. */
    private void readRouteValues(Map<String, Object> values) {
        values.put("controller", getControllerName());
        if (controller instanceof MvcController) {
            values.put("action", getActionName());
        }
        for (String segment : context.getRequest().getPath().split("/")) {
            if (segment.equalsIgnoreCase(getControllerName()) || segment.equalsIgnoreCase(getActionName())) {
                values.put(segment.equalsIgnoreCase(getControllerName()) ? "controller" : "action", segment);
            }
        }
        values.putAll(Arguments.routeDefaults(method));
        ((Map<?, ?>) context.getRequest().servlet.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE))
                .forEach((name, value) -> values.put((String) name, ((String) value).replaceFirst("^/", "")));
    }

    public String getActionName() {
        ActionName given = method.getAnnotation(ActionName.class);
        return given != null ? given.value() : Character.toUpperCase(method.getName().charAt(0)) + method.getName().substring(1);
    }

    public String getControllerName() {
        return controller.getClass().getSimpleName().replaceFirst("Controller$", "");
    }

    private List<AnnotatedElement> scopes() {
        return List.of(controller.getClass(), method);
    }

    /** Those of the controller and of the action. */
    public <A extends Annotation> ItemCollection<A> marks(Class<A> mark) {
        return new ItemCollection<>(scopes().stream().map(scope -> scope.getAnnotation(mark)).filter(Objects::nonNull).toList());
    }

    boolean isMarked(Class<? extends Annotation> mark) {
        return scopes().stream().anyMatch(scope -> scope.isAnnotationPresent(mark));
    }

    /** The global ones, then the controller's, then the action's. */
    <F> List<F> filters(List<F> global, Class<F> kind, Function<Authorize, F> check) {
        List<F> filters = new ArrayList<>(global);
        for (AnnotatedElement scope : scopes()) {
            Arrays.stream(scope.getAnnotationsByType(Authorize.class)).map(check).forEach(filters::add);
            for (String name : scope.isAnnotationPresent(FilteredBy.class) ? scope.getAnnotation(FilteredBy.class).value() : new String[0]) {
                filters.add(kind.cast(Members.call(ReflectionUtils.findMethod(controller.getClass(), name), null)));
            }
        }
        return filters;
    }

    /** Waits for the result of a task. */
    Object invoke() {
        Object[] values = Arrays.stream(method.getParameters()).map(parameter -> arguments.get(Arguments.nameOf(parameter))).toArray();
        Object result = Members.call(method, controller, values);
        return result instanceof Task<?> task ? task.await() : result;
    }

    boolean isVoid() {
        return method.getReturnType() == void.class
                || method.getGenericReturnType() instanceof ParameterizedType task && task.getRawType() == Task.class
                        && task.getActualTypeArguments()[0] instanceof java.lang.reflect.WildcardType;
    }
}
