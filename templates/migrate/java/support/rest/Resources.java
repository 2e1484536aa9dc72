package bridge.support.rest;

import java.util.Set;

import jakarta.servlet.Servlet;

import org.glassfish.jersey.internal.inject.Bindings;
import org.glassfish.jersey.internal.inject.InjectionManager;
import org.glassfish.jersey.server.ResourceConfig;
import org.glassfish.jersey.server.ServerProperties;
import org.glassfish.jersey.server.filter.RolesAllowedDynamicFeature;
import org.glassfish.jersey.server.spi.ComponentProvider;
import org.glassfish.jersey.servlet.ServletContainer;
import org.springframework.aop.framework.AopProxyUtils;

import bridge.support.Beans;

/** Runs JAX-RS on Jersey. A resource that is a Spring bean lives as long as its scope says, and is injected once. */
public final class Resources implements ComponentProvider {
    private InjectionManager jersey;

    public static Servlet servlet(Class<?>... resourcesAndProviders) {
        return new ServletContainer(new ResourceConfig(resourcesAndProviders)
                .register(RolesAllowedDynamicFeature.class)
                .property(ServerProperties.WADL_FEATURE_DISABLE, true)
                .property(ServerProperties.RESPONSE_SET_STATUS_OVER_SEND_ERROR, true)
                .property(ServerProperties.RESOURCE_VALIDATION_IGNORE_ERRORS, true));
    }

    @Override
    public void initialize(InjectionManager injectionManager) {
        jersey = injectionManager;
    }

    @Override
    @SuppressWarnings({"unchecked", "rawtypes"})
    public boolean bind(Class<?> component, Set<Class<?>> contracts) {
        String name = Beans.nameOf(component);
        if (name != null) {
            jersey.register(Bindings.supplier(() -> withContext(Beans.factory().getBean(name))).to(component).to((Set) contracts));
        }
        return name != null;
    }

    private Object withContext(Object bean) {
        Object target = AopProxyUtils.getSingletonTarget(bean);
        jersey.inject(target == null ? bean : target);
        return bean;
    }

    @Override
    public void done() {
    }
}
