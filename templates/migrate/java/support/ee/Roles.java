package bridge.support.ee;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.security.Principal;
import java.util.List;

import jakarta.annotation.security.DenyAll;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.servlet.http.HttpServletRequest;

import org.aopalliance.intercept.MethodInterceptor;
import org.springframework.aop.Advisor;
import org.springframework.aop.support.AopUtils;
import org.springframework.aop.support.StaticMethodMatcherPointcutAdvisor;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Role;
import org.springframework.core.annotation.AnnotationUtils;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

import bridge.support.Beans;

/** Enforces RolesAllowed and DenyAll on beans. Outside a request nobody has a role. */
public class Roles {
    interface Refusal {
        RuntimeException of(String message);
    }

    private static HttpServletRequest request() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current ? current.getRequest() : null;
    }

    static Principal caller() {
        return request() == null ? null : request().getUserPrincipal();
    }

    static boolean has(String role) {
        return request() != null && request().isUserInRole(role);
    }

    /** Null if anyone may call. */
    private static List<String> allowed(Method called, Class<?> type) {
        Method method = AopUtils.getMostSpecificMethod(called, type);
        if (method.getDeclaringClass() == Object.class) {
            return null;
        }
        for (AnnotatedElement marked : List.of(method, method.getDeclaringClass(), type)) {
            if (marked.isAnnotationPresent(PermitAll.class)) {
                return null;
            }
            if (marked.isAnnotationPresent(DenyAll.class)) {
                return List.of();
            }
            RolesAllowed roles = marked == method ? AnnotationUtils.findAnnotation(method, RolesAllowed.class)
                    : AnnotationUtils.findAnnotation((Class<?>) marked, RolesAllowed.class);
            if (roles != null) {
                return List.of(roles.value());
            }
        }
        return null;
    }

    @Bean
    @Role(BeanDefinition.ROLE_INFRASTRUCTURE)
    static Advisor rolesAdvisor() {
        MethodInterceptor check = call -> {
            if (allowed(call.getMethod(), call.getThis().getClass()).stream().noneMatch(Roles::has)) {
                Refusal refusal = Beans.factory().getBeanProvider(Refusal.class).getIfAvailable(() -> SecurityException::new);
                throw refusal.of("The caller may not call " + call.getMethod().getName());
            }
            return call.proceed();
        };
        StaticMethodMatcherPointcutAdvisor advisor = new StaticMethodMatcherPointcutAdvisor(check) {
            @Override
            public boolean matches(Method method, Class<?> type) {
                return allowed(method, type) != null;
            }
        };
        advisor.setOrder(0);
        return advisor;
    }
}
