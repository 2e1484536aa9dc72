package bridge.support.ee;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Hashtable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

import javax.naming.Context;
import javax.naming.NameNotFoundException;
import javax.naming.NamingException;
import javax.naming.OperationNotSupportedException;
import javax.naming.spi.InitialContextFactory;
import javax.naming.spi.NamingManager;

import org.springframework.beans.BeanUtils;
import org.springframework.util.ClassUtils;

import bridge.support.Beans;
import bridge.support.Settings;

/** The JNDI names that the application server had, over Spring's beans. Any other name is a text from the environment. */
public final class Naming {
    private static final Map<String, Supplier<?>> BINDINGS = new ConcurrentHashMap<>();

    private Naming() {
    }

    public static void install() throws NamingException {
        System.setProperty("spring.jndi.ignore", "true");
        NamingManager.setInitialContextFactoryBuilder(environment -> {
            // A directory such as LDAP is still reached through its own factory.
            Object factory = environment == null ? null : environment.get(Context.INITIAL_CONTEXT_FACTORY);
            if (factory != null && ClassUtils.isPresent(factory.toString(), null)) {
                return (InitialContextFactory) BeanUtils.instantiateClass(ClassUtils.resolveClassName(factory.toString(), null));
            }
            return ignored -> context("");
        });
    }

    public static void bind(String name, Supplier<?> value) {
        BINDINGS.put(plain(name), value);
    }

    public static void bindBean(String name, Class<?> type) {
        bind(name, () -> Beans.nameOf(type) == null ? Beans.factory().getBean(type) : Beans.instance(type));
    }

    private static String plain(String name) {
        return name.replaceFirst("^(java|ejb):/?((comp|module|app|global|jboss)(/|$))?(env(/|$))?", "");
    }

    public static Object lookup(String written) throws NamingException {
        String name = plain(written);
        Supplier<?> bound = BINDINGS.get(name);
        if (bound == null) {
            // An enterprise bean's portable name ends with its own, and then perhaps an interface.
            String path = name.replaceFirst("[!#?].*|/(local|remote)$", "");
            bound = BINDINGS.get("ejb-name/" + path.substring(path.lastIndexOf('/') + 1));
        }
        if (bound != null) {
            return bound.get();
        }
        if (name.isEmpty() || BINDINGS.keySet().stream().anyMatch(it -> it.startsWith(name + "/"))) {
            return context(name.isEmpty() ? "" : name + "/");
        }
        String text = Settings.value(name, null);
        if (text == null) {
            throw new NameNotFoundException(written);
        }
        return text;
    }

    private static Context context(String prefix) {
        return proxy(Context.class, (self, method, arguments) -> switch (method.getName()) {
            case "lookup" -> lookup(prefix + arguments[0]);
            case "getEnvironment" -> new Hashtable<>();
            case "close" -> null;
            default -> throw new OperationNotSupportedException(method.getName());
        });
    }

    static <T> T delegate(Class<T> type, Supplier<?> target) {
        return proxy(type, (self, method, arguments) -> {
            try {
                return method.invoke(target.get(), arguments);
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        });
    }

    /** An object of an interface with many methods, of which the handler has the few that are used. */
    public static <T> T proxy(Class<T> type, InvocationHandler handler) {
        return type.cast(Proxy.newProxyInstance(Naming.class.getClassLoader(), new Class<?>[] {type},
                (self, method, arguments) -> switch (method.getDeclaringClass() == Object.class ? method.getName() : "") {
                    case "hashCode" -> System.identityHashCode(self);
                    case "equals" -> self == arguments[0];
                    case "toString" -> type.getName();
                    default -> handler.invoke(self, method, arguments);
                }));
    }
}
