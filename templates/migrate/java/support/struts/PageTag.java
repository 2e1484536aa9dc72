package bridge.support.struts;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.jsp.JspException;
import jakarta.servlet.jsp.PageContext;
import jakarta.servlet.jsp.tagext.BodyTagSupport;
import jakarta.servlet.jsp.tagext.DynamicAttributes;
import jakarta.servlet.jsp.tagext.TryCatchFinally;

import org.apache.commons.beanutils.PropertyUtils;
import org.springframework.util.ObjectUtils;

/** The base of the html, bean and logic tags. Attributes arrive by name, so a tag needs no setters. */
public abstract class PageTag extends BodyTagSupport implements DynamicAttributes, TryCatchFinally {
    /** Attributes that steer a tag. All others go into its element. */
    private static final Set<String> STEERING = Set.of("action", "altKey", "anchor", "bundle", "errorKey", "errorStyle",
            "errorStyleClass", "errorStyleId", "filter", "focus", "focusIndex", "forward", "href", "idName", "indexed", "indexId",
            "key", "linkName", "locale", "module", "name", "page", "pageKey", "paramId", "paramName", "paramProperty", "paramScope",
            "property", "redisplay", "scope", "scriptLanguage", "src", "srcKey", "titleKey", "transaction", "useLocalEncoding",
            "value", "write", "xhtml");
    private static final Map<String, String> RENAMED = Map.of("styleClass", "class", "styleId", "id", "acceptCharset", "accept-charset");
    private static final Set<String> FLAGS = Set.of("disabled", "readonly", "multiple", "ismap");

    protected final Map<String, Object> attributes = new LinkedHashMap<>();

    @Override
    public void setDynamicAttribute(String uri, String name, Object value) {
        attributes.put(name, value);
    }

    protected int start() throws JspException, IOException {
        return EVAL_BODY_BUFFERED;
    }

    protected int end() throws JspException, IOException {
        return EVAL_PAGE;
    }

    @Override
    public final int doStartTag() throws JspException {
        try {
            return start();
        } catch (IOException failure) {
            throw new JspException(failure);
        }
    }

    @Override
    public final int doEndTag() throws JspException {
        try {
            return end();
        } catch (IOException failure) {
            throw new JspException(failure);
        }
    }

    @Override
    public void doCatch(Throwable failure) throws Throwable {
        throw failure;
    }

    /** The container uses a tag again. */
    @Override
    public void doFinally() {
        attributes.clear();
        bodyContent = null;
    }

    protected String text(String name) {
        return attributes.get(name) == null ? null : attributes.get(name).toString();
    }

    protected String text(String name, String otherwise) {
        return text(name) == null ? otherwise : text(name);
    }

    protected boolean flag(String name, boolean otherwise) {
        return text(name) == null ? otherwise : Boolean.parseBoolean(text(name));
    }

    /** Trimmed, or null if it is blank. */
    protected String body() {
        return bodyContent == null || bodyContent.getString().isBlank() ? null : bodyContent.getString().trim();
    }

    protected HttpServletRequest request() {
        return (HttpServletRequest) pageContext.getRequest();
    }

    protected int print(Object text) throws IOException {
        pageContext.getOut().print(text);
        return EVAL_PAGE;
    }

    protected static int scope(String name) {
        return List.of("page", "request", "session", "application").indexOf(name.toLowerCase(Locale.ROOT)) + PageContext.PAGE_SCOPE;
    }

    protected Object find(String name, String scope) {
        return scope == null ? pageContext.findAttribute(name) : pageContext.getAttribute(name, scope(scope));
    }

    protected Object lookUp(String name, String property, String scope) throws JspException {
        Object bean = find(name, scope);
        if (bean == null) {
            throw new JspException("Cannot find bean: \"" + name + "\" in " + (scope == null ? "any scope" : "scope: \"" + scope + "\""));
        }
        return property(bean, property);
    }

    /** What the attributes name, property and scope lead to. */
    protected Object named() throws JspException {
        return lookUp(text("name", Globals.BEAN_KEY), text("property"), text("scope"));
    }

    protected static Object property(Object bean, String property) throws JspException {
        try {
            return property == null ? bean : PropertyUtils.getProperty(bean, property);
        } catch (ReflectiveOperationException | IllegalArgumentException failure) {
            throw new JspException("Cannot read the property \"" + property + "\" of " + bean.getClass().getName(), failure);
        }
    }

    protected static List<Object> items(Object source) throws JspException {
        List<Object> items = new ArrayList<>();
        if (source instanceof Collection<?> collection) {
            items.addAll(collection);
        } else if (source instanceof Map<?, ?> map) {
            items.addAll(map.entrySet());
        } else if (source instanceof Iterator<?> iterator) {
            iterator.forEachRemaining(items::add);
        } else if (source instanceof Enumeration<?> enumeration) {
            items.addAll(Collections.list(enumeration));
        } else if (source != null && source.getClass().isArray()) {
            Collections.addAll(items, ObjectUtils.toObjectArray(source));
        } else {
            throw new JspException("Cannot create iterator for this collection");
        }
        return items;
    }

    protected Locale locale() {
        return ModuleConfig.locale(request());
    }

    /** Null if there is none. */
    protected String message(String key, Object... arguments) throws JspException {
        ModuleConfig module = ModuleConfig.of(request());
        MessageResources bundle = module == null ? null : module.bundles.get(text("bundle", Globals.MESSAGES_KEY));
        if (bundle == null) {
            throw new JspException("Cannot find message resources under key " + text("bundle", Globals.MESSAGES_KEY));
        }
        return arguments == null || arguments.length == 0 ? bundle.getMessage(locale(), key) : bundle.getMessage(locale(), key, arguments);
    }

    protected ActionMessages messages() {
        Object found = pageContext.findAttribute(flag("message", false) ? Globals.MESSAGE_KEY : text("name", Globals.ERROR_KEY));
        if (found instanceof ActionMessages messages) {
            return messages;
        }
        ActionMessages messages = new ActionMessages();
        for (String key : found instanceof String one ? new String[] {one} : found instanceof String[] keys ? keys : new String[0]) {
            messages.add(ActionMessages.GLOBAL_MESSAGE, new ActionMessage(key));
        }
        return messages;
    }

    protected List<String> messageTexts() throws JspException {
        List<String> texts = new ArrayList<>();
        for (Object item : items(text("property") == null ? messages().get() : messages().get(text("property")))) {
            ActionMessage message = (ActionMessage) item;
            texts.add(message.isResource() ? message(message.getKey(), message.getValues()) : message.getKey());
        }
        return texts;
    }

    protected static String escape(Object value) {
        return value == null ? "" : value.toString()
                .replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\"", "&quot;").replace("'", "&#39;");
    }

    protected boolean isXhtml() {
        return "true".equals(pageContext.getAttribute("org.apache.struts.globals.XHTML"));
    }

    protected String closing() {
        return isXhtml() ? " />" : ">";
    }

    /** A start tag without its end: these names and values, then the attributes that pass through. */
    protected String open(String element, String... namesAndValues) throws JspException {
        Map<String, String> written = new LinkedHashMap<>();
        for (int index = 0; index < namesAndValues.length; index += 2) {
            written.put(namesAndValues[index], namesAndValues[index + 1]);
        }
        for (String name : attributes.keySet()) {
            if (FLAGS.contains(name)) {
                written.put(name, flag(name, false) || name.equals("multiple") ? name : null);
            } else if (!STEERING.contains(name)) {
                written.putIfAbsent(RENAMED.getOrDefault(name, name), text(name));
            }
        }
        for (String name : List.of("alt", "title")) {
            if (text(name + "Key") != null) {
                written.put(name, message(text(name + "Key")));
            }
        }
        Object errors = pageContext.findAttribute(text("errorKey", Globals.ERROR_KEY));
        if (errors instanceof ActionMessages messages && messages.size(text("property")) > 0) {
            Map.of("errorStyle", "style", "errorStyleClass", "class", "errorStyleId", "id")
                    .forEach((name, instead) -> written.put(instead, text(name, written.get(instead))));
        }
        StringBuilder tag = new StringBuilder("<" + element);
        written.forEach((name, value) -> tag.append(value == null ? "" : " " + name + "=\"" + value + "\""));
        return tag.toString();
    }

    /** From one of the attributes forward, href, page and action, and those that add parameters. */
    protected String url(String separator) throws JspException {
        ModuleConfig module = ModuleConfig.of(request());
        String root = request().getContextPath();
        String url = text("href");
        if (text("forward") != null) {
            ActionForward forward = module.findForwardConfig(text("forward"));
            if (forward == null) {
                throw new JspException("Cannot retrieve ActionForward named " + text("forward"));
            }
            url = (forward.getPath().startsWith("/") ? root : "") + module.urlOf(forward);
        } else if (text("action") != null) {
            url = root + module.urlOf(text("action"), text("module"));
        } else if (text("page") != null) {
            url = root + text("module", module == null ? "" : module.getPrefix()) + text("page");
        }
        String[] parts = url.split("#", 2);
        StringBuilder result = new StringBuilder(parts[0]);
        Charset charset = Charset.forName(flag("useLocalEncoding", false) ? pageContext.getResponse().getCharacterEncoding() : "UTF-8");
        parameters().forEach((name, values) -> {
            for (Object value : values instanceof String[] several ? several : new Object[] {values}) {
                result.append(result.indexOf("?") < 0 ? "?" : separator).append(URLEncoder.encode(name.toString(), charset))
                        .append('=').append(value == null ? "" : URLEncoder.encode(value.toString(), charset));
            }
        });
        String anchor = text("anchor") != null ? URLEncoder.encode(text("anchor"), charset) : parts.length > 1 ? parts[1] : null;
        return result + (anchor == null ? "" : "#" + anchor);
    }

    protected Map<Object, Object> parameters() throws JspException {
        Map<Object, Object> parameters = new HashMap<>();
        if (text("name") != null) {
            parameters.putAll((Map<?, ?>) named());
        }
        if (text("paramId") != null && text("paramName") != null) {
            Object value = lookUp(text("paramName"), text("paramProperty"), text("paramScope"));
            if (value != null) {
                parameters.put(text("paramId"), value.toString());
            }
        }
        if (flag("transaction", false) && token() != null) {
            parameters.put(Globals.TOKEN_KEY, token());
        }
        if (flag("indexed", false)) {
            parameters.put(text("indexId", "index"), String.valueOf(loopIndex()));
        }
        return parameters;
    }

    protected Object token() {
        return pageContext.getSession() == null ? null : pageContext.getSession().getAttribute(Globals.TRANSACTION_TOKEN_KEY);
    }

    /** A tag that repeats its body. */
    protected interface Loop {
        int getIndex();
    }

    protected int loopIndex() throws JspException {
        if (findAncestorWithClass(this, Loop.class) instanceof Loop loop) {
            return loop.getIndex();
        }
        if (findAncestorWithClass(this, jakarta.servlet.jsp.jstl.core.LoopTag.class) instanceof jakarta.servlet.jsp.jstl.core.LoopTag loop) {
            return loop.getLoopStatus().getIndex();
        }
        throw new JspException("indexed=\"true\" is only valid within an enclosing iterate tag");
    }
}
