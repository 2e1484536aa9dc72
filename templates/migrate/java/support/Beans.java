package bridge.support;

import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;

/** Spring's beans, for the objects that Spring does not make: servlets, filters, actions and JNDI. */
public final class Beans implements BeanFactoryPostProcessor {
    private static volatile ConfigurableListableBeanFactory factory;

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        factory = beans;
    }

    public static ConfigurableListableBeanFactory factory() {
        return factory;
    }

    /** The name of the bean of exactly this class, or null. */
    public static String nameOf(Class<?> type) {
        for (String name : factory.getBeanNamesForType(type)) {
            Class<?> found = factory.getType(name);
            if (!name.startsWith("scopedTarget.") && org.springframework.util.ClassUtils.getUserClass(found) == type) {
                return name;
            }
        }
        return null;
    }

    /** The bean of this class, or else a new instance with its dependencies. */
    public static <T> T instance(Class<T> type) {
        String name = nameOf(type);
        return name == null ? factory.createBean(type) : factory.getBean(name, type);
    }
}
