package bridge.support.struts;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;

/** What one struts-config.xml held. */
public final class ModuleConfig {
    /** Its forwards and exceptions apply to every mapping. */
    public final ActionMapping globals = new ActionMapping();
    public RequestProcessor processor = new RequestProcessor();
    public String contentType = "text/html";
    public boolean inputIsForward;
    public boolean keepsLocale = true;
    public boolean forbidsCaching;

    final Map<String, MessageResources> bundles = new LinkedHashMap<>();
    final ActionServlet servlet;
    private final Map<String, ActionMapping> mappings = new HashMap<>();
    private final Map<String, Supplier<? extends ActionForm>> forms = new HashMap<>();
    private final String prefix;
    private final String urlPattern;

    /** The prefix is empty for the default module, and the pattern is such as *.do or /do/*. */
    public ModuleConfig(ServletContext context, String prefix, String urlPattern) {
        this.prefix = prefix;
        this.urlPattern = urlPattern;
        servlet = new ActionServlet(context);
        context.setAttribute(Globals.MODULE_KEY + prefix, this);
    }

    static ModuleConfig of(ServletRequest request) {
        Object current = request.getAttribute(Globals.MODULE_KEY);
        return (ModuleConfig) (current == null ? request.getServletContext().getAttribute(Globals.MODULE_KEY) : current);
    }

    static Locale locale(HttpServletRequest request) {
        HttpSession session = request.getSession(false);
        return session != null && session.getAttribute(Globals.LOCALE_KEY) instanceof Locale chosen ? chosen : request.getLocale();
    }

    public void messages(String key, MessageResources bundle) {
        bundles.put(key, bundle);
        servlet.getServletContext().setAttribute(key + prefix, bundle);
    }

    public void form(String name, Supplier<? extends ActionForm> maker) {
        forms.put(name, maker);
    }

    public ActionMapping action(String path) {
        return action(path, new ActionMapping());
    }

    public ActionMapping action(String path, ActionMapping mapping) {
        mapping.path = path;
        mapping.module = this;
        mappings.put(path, mapping);
        return mapping;
    }

    public void run(String path, HttpServletRequest request, HttpServletResponse response) throws Exception {
        processor.run(mappings.get(path), request, response);
    }

    public String getPrefix() {
        return prefix;
    }

    public ActionMapping findActionConfig(String path) {
        return mappings.get(path);
    }

    public ActionForward findForwardConfig(String name) {
        return globals.forwards.get(name);
    }

    ActionForm newForm(String name) {
        ActionForm form = forms.containsKey(name) ? forms.get(name).get() : null;
        if (form != null) {
            form.setServlet(servlet);
        }
        return form;
    }

    /** Without the context path. The action may have an extension and a query. */
    String urlOf(String action, String module) {
        String[] parts = action.split("(?=[?#])", 2);
        String path = (module == null ? prefix : module.equals("/") ? "" : module) + pathOf(action);
        return urlPattern.replace(urlPattern.startsWith("*") ? "*" : "/*", path) + (parts.length > 1 ? parts[1] : "");
    }

    static String pathOf(String action) {
        return action.split("[?#]", 2)[0].replaceFirst("\\.[^./]*$", "").replaceFirst("^/?", "/");
    }

    /** Without the context path, unless it leaves the application. */
    String urlOf(ActionForward forward) {
        String module = forward.getModule() == null ? prefix : forward.getModule().equals("/") ? "" : forward.getModule();
        return (forward.getPath().startsWith("/") ? module : "") + forward.getPath();
    }
}
