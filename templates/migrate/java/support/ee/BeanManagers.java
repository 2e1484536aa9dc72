package bridge.support.ee;

import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

import jakarta.enterprise.context.spi.CreationalContext;
import jakarta.enterprise.inject.AmbiguousResolutionException;
import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Default;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Named;
import jakarta.inject.Qualifier;

import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;

import bridge.support.Beans;
import bridge.support.Untranslated;

/** The look-ups of CDI's BeanManager, over Spring's beans. */
public final class BeanManagers {
    private BeanManagers() {
    }

    public static BeanManager current() {
        return Naming.proxy(BeanManager.class, (self, method, arguments) -> switch (method.getName()) {
            case "getBeans" -> arguments[0] instanceof String name
                    ? Beans.factory().containsBean(name) ? Set.of(bean(name)) : Set.of()
                    : beans((Type) arguments[0], (Annotation[]) arguments[1]);
            case "resolve" -> only((Set<?>) arguments[0]);
            case "createCreationalContext" -> Naming.proxy(CreationalContext.class, (context, any, ignored) -> null);
            case "getReference" -> ((Bean<?>) arguments[0]).create(null);
            default -> throw new Untranslated("BeanManager." + method.getName());
        });
    }

    private static Object only(Set<?> beans) {
        if (beans.size() > 1) {
            throw new AmbiguousResolutionException();
        }
        return beans.stream().findFirst().orElse(null);
    }

    private static Set<Bean<?>> beans(Type type, Annotation[] wanted) {
        Set<Bean<?>> beans = new LinkedHashSet<>();
        for (String name : Beans.factory().getBeanNamesForType(ResolvableType.forType(type))) {
            Bean<?> bean = bean(name);
            if (!name.startsWith("scopedTarget.")
                    && bean.getQualifiers().containsAll(wanted.length == 0 ? Set.of(Default.Literal.INSTANCE) : Arrays.asList(wanted))) {
                beans.add(bean);
            }
        }
        return beans;
    }

    private static Bean<?> bean(String name) {
        Class<?> type = ClassUtils.getUserClass(Beans.factory().getType(name));
        Set<Annotation> qualifiers = new LinkedHashSet<>();
        Arrays.stream(type.getAnnotations()).filter(it -> it.annotationType().isAnnotationPresent(Qualifier.class)).forEach(qualifiers::add);
        if (qualifiers.stream().allMatch(Named.class::isInstance)) {
            qualifiers.add(Default.Literal.INSTANCE);
        }
        qualifiers.add(Any.Literal.INSTANCE);
        return Naming.proxy(Bean.class, (self, method, arguments) -> switch (method.getName()) {
            case "getBeanClass" -> type;
            case "getQualifiers" -> qualifiers;
            case "getName" -> name;
            case "create" -> Beans.factory().getBean(name);
            default -> throw new Untranslated("Bean." + method.getName());
        });
    }
}
