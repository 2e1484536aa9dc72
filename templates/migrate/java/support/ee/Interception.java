package bridge.support.ee;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.ExcludeClassInterceptors;
import jakarta.interceptor.InterceptorBinding;
import jakarta.interceptor.Interceptors;
import jakarta.interceptor.InvocationContext;

import org.aopalliance.intercept.MethodInterceptor;
import org.aopalliance.intercept.MethodInvocation;
import org.springframework.aop.ProxyMethodInvocation;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.support.AopUtils;
import org.springframework.aop.support.StaticMethodMatcherPointcutAdvisor;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.util.ReflectionUtils;

import bridge.support.Beans;

/** Runs the AroundInvoke methods of Java EE interceptors, inside the transaction. */
public final class Interception extends StaticMethodMatcherPointcutAdvisor {
    private final List<Class<?>> bound;
    private final transient Map<Class<?>, Object> instances = new ConcurrentHashMap<>();

    /** Takes the interceptors that annotations bind, in the order in which they run. */
    public Interception(Class<?>... bound) {
        this.bound = List.of(bound);
        setAdvice((MethodInterceptor) call -> proceed(call, steps(call.getMethod(), call.getThis().getClass()), new HashMap<>()));
    }

    private record Step(Class<?> interceptor, Method method) {
    }

    @Override
    public boolean matches(Method method, Class<?> type) {
        boolean isInterceptor = type.isAnnotationPresent(jakarta.interceptor.Interceptor.class);
        return !isInterceptor && method.getDeclaringClass() != Object.class && !steps(method, type).isEmpty();
    }

    private List<Step> steps(Method called, Class<?> type) {
        Method method = AopUtils.getMostSpecificMethod(called, type);
        List<AnnotatedElement> marked = method.isAnnotationPresent(ExcludeClassInterceptors.class) ? List.of(method) : List.of(type, method);
        List<Class<?>> interceptors = new ArrayList<>();
        for (AnnotatedElement element : marked) {
            Interceptors listed = element.getAnnotation(Interceptors.class);
            interceptors.addAll(listed == null ? List.of() : Arrays.<Class<?>>asList(listed.value()));
        }
        bound.stream().filter(it -> isBound(it, marked)).forEach(interceptors::add);
        interceptors.add(type);
        List<Step> steps = new ArrayList<>();
        for (Class<?> interceptor : interceptors) {
            int first = steps.size();
            ReflectionUtils.doWithMethods(interceptor, it -> steps.add(first, new Step(interceptor == type ? null : interceptor, it)),
                    it -> it.isAnnotationPresent(AroundInvoke.class));
        }
        return steps;
    }

    private static boolean isBound(Class<?> interceptor, List<AnnotatedElement> marked) {
        return Arrays.stream(interceptor.getAnnotations()).map(Annotation::annotationType)
                .filter(binding -> binding.isAnnotationPresent(InterceptorBinding.class))
                .allMatch(binding -> marked.stream().anyMatch(it -> AnnotatedElementUtils.hasAnnotation(it, binding)));
    }

    private Object proceed(MethodInvocation call, List<Step> steps, Map<String, Object> data) throws Throwable {
        if (steps.isEmpty()) {
            return ((ProxyMethodInvocation) call).invocableClone().proceed();
        }
        InvocationContext context = Naming.proxy(InvocationContext.class, (self, method, arguments) -> switch (method.getName()) {
            case "proceed" -> proceed(call, steps.subList(1, steps.size()), data);
            case "getTarget" -> call.getThis();
            case "getMethod" -> AopUtils.getMostSpecificMethod(call.getMethod(), call.getThis().getClass());
            case "getParameters" -> call.getArguments();
            case "getContextData" -> data;
            case "setParameters" -> {
                ((ProxyMethodInvocation) call).setArguments((Object[]) arguments[0]);
                yield null;
            }
            default -> null;
        });
        Step step = steps.get(0);
        if (step.interceptor != null && !instances.containsKey(step.interceptor)) {
            // An interceptor's own AroundInvoke method must not run around itself.
            Object bean = Beans.instance(step.interceptor);
            instances.putIfAbsent(step.interceptor, Objects.requireNonNullElse(AopProxyUtils.getSingletonTarget(bean), bean));
        }
        ReflectionUtils.makeAccessible(step.method);
        try {
            return step.method.invoke(step.interceptor == null ? call.getThis() : instances.get(step.interceptor), context);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
