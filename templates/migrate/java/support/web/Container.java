package bridge.support.web;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;

import javax.naming.NamingException;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRequestEvent;
import jakarta.servlet.ServletRequestListener;
import jakarta.servlet.descriptor.JspPropertyGroupDescriptor;

import org.apache.catalina.core.StandardHost;
import org.apache.catalina.webresources.StandardRoot;
import org.apache.tomcat.SimpleInstanceManager;
import org.apache.tomcat.util.descriptor.web.ErrorPage;
import org.apache.tomcat.util.descriptor.web.JspConfigDescriptorImpl;
import org.apache.tomcat.util.descriptor.web.JspPropertyGroup;
import org.apache.tomcat.util.descriptor.web.JspPropertyGroupDescriptorImpl;
import org.springframework.boot.web.embedded.tomcat.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;

import bridge.support.Beans;

/** Makes the embedded Tomcat do what an application server does: it makes a servlet at its first request, and injects it. */
public class Container implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final List<JspPropertyGroupDescriptor> pageGroups = new ArrayList<>();
    private final List<ErrorPage> errorPages = new ArrayList<>();
    private final List<String> welcomeFiles = new ArrayList<>();

    /** The cause is a status, the name of an exception's class, or empty for any. */
    public void errorPage(String cause, String location) {
        ErrorPage page = new ErrorPage();
        page.setLocation(location);
        if (cause.matches("\\d*")) {
            page.setErrorCode("0" + cause);
        } else {
            page.setExceptionType(cause);
        }
        errorPages.add(page);
    }

    public void welcomeFile(String name) {
        welcomeFiles.add(name);
    }

    public static void afterEachRequest(ServletContext context, Runnable work) {
        context.addListener(new ServletRequestListener() {
            @Override
            public void requestDestroyed(ServletRequestEvent event) {
                work.run();
            }
        });
    }

    /** As a jsp-property-group of web.xml. */
    public JspPropertyGroup pages(String... patterns) {
        JspPropertyGroup group = new JspPropertyGroup();
        List.of(patterns).forEach(group::addUrlPattern);
        pageGroups.add(new JspPropertyGroupDescriptorImpl(group));
        return group;
    }

    /** Adds a filter that sees each request once, after those added before it. */
    public static void guard(ServletContext context, Filter filter, DispatcherType... more) {
        FilterRegistration.Dynamic registration = context.addFilter(filter.getClass().getName(), filter);
        registration.setAsyncSupported(true);
        registration.addMappingForUrlPatterns(EnumSet.of(DispatcherType.REQUEST, more), true, "/*");
    }

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addContextCustomizers(context -> {
            // The launcher has loaded the archive's jars. Tomcat would unpack them all again for each class that it misses.
            context.setResources(new StandardRoot(context) {
                @Override
                protected void processWebInfLib() {
                }
            });
            context.getJarScanner().setJarScanFilter((purpose, jar) -> jar.contains("jstl") || jar.startsWith("spring-webmvc"));
            context.setInstanceManager(new Injector(context.getParentClassLoader()));
            context.setJspConfigDescriptor(new JspConfigDescriptorImpl(pageGroups, List.of()));
            errorPages.forEach(context::addErrorPage);
            welcomeFiles.forEach(context::addWelcomeFile);
            ((StandardHost) context.getParent()).getPipeline().addValve(new ErrorPages());
        });
    }

    private static final class Injector extends SimpleInstanceManager {
        private final ClassLoader loader;

        Injector(ClassLoader loader) {
            this.loader = loader;
        }

        @Override
        public Object newInstance(String name) throws IllegalAccessException, InvocationTargetException,
                NamingException, InstantiationException, ClassNotFoundException, NoSuchMethodException {
            return name.startsWith("org.apache.") ? super.newInstance(name) : Beans.instance(Class.forName(name, true, loader));
        }
    }
}
