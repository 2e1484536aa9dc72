package bridge.support.struts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

import jakarta.servlet.jsp.JspException;
import jakarta.servlet.jsp.PageContext;

/** The html tags of Struts. */
public final class HtmlTags {
    private static final String SELECTED = HtmlTags.class.getName() + ".selected";

    private HtmlTags() {
    }

    public static class Html extends PageTag {
        @Override
        protected int start() throws JspException, IOException {
            boolean isXhtml = flag("xhtml", false);
            String language = flag("lang", false) || flag("locale", false) || isXhtml ? locale().toLanguageTag() : null;
            pageContext.setAttribute("org.apache.struts.globals.XHTML", isXhtml ? "true" : null);
            attributes.clear();
            print(open("html", "xmlns", isXhtml ? "http://www.w3.org/1999/xhtml" : null, "lang", language, "xml:lang", isXhtml ? language : null) + ">");
            return EVAL_BODY_INCLUDE;
        }

        @Override
        protected int end() throws IOException {
            return print("</html>");
        }
    }

    public static class Xhtml extends PageTag {
        @Override
        protected int end() {
            pageContext.setAttribute("org.apache.struts.globals.XHTML", "true");
            return EVAL_PAGE;
        }
    }

    public static class Base extends PageTag {
        @Override
        protected int end() throws JspException, IOException {
            return print(open("base", "href", request().getRequestURL().toString()) + closing());
        }
    }

    public static class Form extends PageTag {
        private String formName;

        @Override
        protected int start() throws JspException, IOException {
            ModuleConfig module = ModuleConfig.of(request());
            ActionMapping mapping = module.findActionConfig(ModuleConfig.pathOf(text("action")));
            if (mapping == null) {
                throw new JspException("Cannot retrieve mapping for action: \"" + text("action") + "\"");
            }
            formName = mapping.getAttribute();
            Object bean = find(formName, mapping.getScope());
            if (bean == null) {
                ActionForm form = ActionForm.of(mapping, request());
                form.reset(mapping, request());
                bean = form;
            }
            pageContext.setAttribute(Globals.BEAN_KEY, bean, PageContext.REQUEST_SCOPE);
            String action = request().getContextPath() + module.urlOf(text("action"), null);
            print(open("form", isXhtml() ? "id" : "name", formName, "method", text("method", "post"), "action", action) + ">");
            if (token() != null) {
                print("<div><input type=\"hidden\" name=\"" + Globals.TOKEN_KEY + "\" value=\"" + token() + "\"" + closing() + "</div>");
            }
            return EVAL_BODY_INCLUDE;
        }

        @Override
        protected int end() throws IOException {
            pageContext.removeAttribute(Globals.BEAN_KEY, PageContext.REQUEST_SCOPE);
            print("</form>");
            if (text("focus") == null) {
                return EVAL_PAGE;
            }
            String index = text("focusIndex") == null ? "" : "[" + text("focusIndex") + "]";
            return print("""

                    <script type="text/javascript"%s>
                    %s  var focusControl = document.forms["%s"].elements["%s"]%s;

                      if (focusControl != null && focusControl.type != "hidden" && !focusControl.disabled && focusControl.style.display != "none") {
                         focusControl.focus();
                      }
                    %s</script>
                    """.formatted(isXhtml() ? "" : " language=\"JavaScript\"", isXhtml() ? "" : "  <!--\n", formName, text("focus"), index,
                    isXhtml() ? "" : "  // -->\n"));
        }
    }

    public abstract static class Field extends PageTag {
        protected String fieldName() throws JspException {
            return (flag("indexed", false) ? text("name") + "[" + loopIndex() + "]." : "") + text("property");
        }

        protected String value() throws JspException {
            return escape(text("value") != null ? text("value") : named());
        }

        /** The property's value, or each of them. */
        protected List<String> values() throws JspException {
            Object value = named();
            boolean isMany = value instanceof java.util.Collection || value != null && value.getClass().isArray();
            List<String> values = new ArrayList<>();
            (isMany ? items(value) : java.util.Collections.singletonList(value)).forEach(it -> values.add(it == null ? null : it.toString()));
            return values;
        }

        protected int input(String type, String value, boolean isChecked) throws JspException, IOException {
            return print(open("input", "type", type, "name", fieldName(), "accesskey", text("accesskey"), "accept", text("accept"),
                    "maxlength", text("maxlength"), "size", text("size"), "tabindex", text("tabindex"), "value", value,
                    "checked", isChecked ? "checked" : null) + closing());
        }
    }

    public static class Text extends Field {
        @Override
        protected int end() throws JspException, IOException {
            return input("text", value(), false);
        }
    }

    public static class Password extends Field {
        @Override
        protected int end() throws JspException, IOException {
            return input("password", flag("redisplay", true) || text("value") != null ? value() : "", false);
        }
    }

    public static class File extends Field {
        @Override
        protected int end() throws JspException, IOException {
            return input("file", value(), false);
        }
    }

    public static class Hidden extends Field {
        @Override
        protected int end() throws JspException, IOException {
            input("hidden", value(), false);
            return print(flag("write", false) ? value() : "");
        }
    }

    public static class Textarea extends Field {
        @Override
        protected int end() throws JspException, IOException {
            return print(open("textarea", "name", fieldName()) + ">" + value() + "</textarea>");
        }
    }

    public static class Checkbox extends Field {
        @Override
        protected int end() throws JspException, IOException {
            String current = String.valueOf(named());
            input("checkbox", text("value", "on"),
                    current.equalsIgnoreCase(text("value")) || List.of("true", "yes", "on").contains(current.toLowerCase(Locale.ROOT)));
            return print(body() == null ? "" : body());
        }
    }

    public static class Multibox extends Field {
        @Override
        protected int end() throws JspException, IOException {
            String value = text("value", body());
            return input("checkbox", escape(value), values().contains(value));
        }
    }

    public static class Radio extends Field {
        @Override
        protected int end() throws JspException, IOException {
            String value = escape(text("idName") == null ? text("value") : lookUp(text("idName"), text("value"), null));
            input("radio", value, value.equals(escape(named())));
            return print(body() == null ? "" : body());
        }
    }

    public static class Select extends Field {
        @Override
        protected int start() throws JspException, IOException {
            pageContext.setAttribute(SELECTED, text("value") != null ? List.of(text("value")) : values(), PageContext.REQUEST_SCOPE);
            print(open("select", "name", fieldName()) + ">");
            return EVAL_BODY_BUFFERED;
        }

        @Override
        protected int end() throws IOException {
            return print((body() == null ? "" : body()) + "</select>");
        }
    }

    public static class Option extends PageTag {
        protected void option(Object value, String label) throws JspException, IOException {
            String text = value == null ? "" : value.toString();
            boolean isSelected = ((List<?>) find(SELECTED, "request")).stream().anyMatch(text::equals);
            print(open("option", "value", escape(text), "selected", isSelected ? "selected" : null) + ">" + label + "</option>");
        }

        protected void options(List<Object> values, String value, List<Object> labels, String label) throws JspException, IOException {
            attributes.keySet().retainAll(List.of("style", "styleClass", "filter"));
            for (int index = 0; index < values.size(); index++) {
                Object shown = property((index < labels.size() ? labels : values).get(index), label);
                option(property(values.get(index), value), flag("filter", true) || shown == null ? escape(shown) : shown.toString());
                print("\r\n");
            }
        }

        @Override
        protected int end() throws JspException, IOException {
            String label = body() != null ? body() : text("key") != null ? message(text("key")) : text("value");
            option(text("value"), flag("filter", false) ? escape(label) : label);
            return EVAL_PAGE;
        }
    }

    public static class Options extends Option {
        @Override
        protected int end() throws JspException, IOException {
            if (text("collection") != null) {
                List<Object> beans = items(lookUp(text("collection"), null, null));
                options(beans, text("property"), beans, text("labelProperty", text("property")));
            } else {
                boolean hasLabels = text("labelName") != null || text("labelProperty") != null;
                List<Object> labels = hasLabels ? items(lookUp(text("labelName", Globals.BEAN_KEY), text("labelProperty"), null)) : List.of();
                options(items(named()), null, labels, null);
            }
            return EVAL_PAGE;
        }
    }

    public static class OptionsCollection extends Option {
        @Override
        protected int end() throws JspException, IOException {
            List<Object> beans = items(named());
            options(beans, text("value", "value"), beans, text("label", "label"));
            return EVAL_PAGE;
        }
    }

    public static class Submit extends PageTag {
        protected int button(String type, String name, String label) throws JspException, IOException {
            String index = name != null && flag("indexed", false) ? "[" + loopIndex() + "]" : "";
            String value = text("value", body() == null ? label : body());
            return print(open("input", "type", type, "name", name == null ? null : name + index, "value", value) + closing());
        }

        @Override
        protected int end() throws JspException, IOException {
            return button("submit", text("property"), "Submit");
        }
    }

    public static class Reset extends Submit {
        @Override
        protected int end() throws JspException, IOException {
            return button("reset", text("property"), "Reset");
        }
    }

    public static class Button extends Submit {
        @Override
        protected int end() throws JspException, IOException {
            return button("button", text("property"), "Click");
        }
    }

    public static class Cancel extends Submit {
        @Override
        protected int end() throws JspException, IOException {
            attributes.putIfAbsent("onclick", "bCancel=true;");
            return button("submit", text("property", Globals.CANCEL_PROPERTY), "Cancel");
        }
    }

    public static class Img extends PageTag {
        protected String source() throws JspException {
            attributes.put("href", text("srcKey") != null ? message(text("srcKey")) : text("src"));
            attributes.put("page", text("pageKey") != null ? message(text("pageKey")) : text("page"));
            return url("&amp;");
        }

        @Override
        protected int end() throws JspException, IOException {
            return print(open("img", "src", source()) + closing());
        }
    }

    public static class Image extends Img {
        @Override
        protected int end() throws JspException, IOException {
            return print(open("input", "type", "image", "name", text("property", ""), "src", source(), "value", text("value")) + closing());
        }
    }

    public static class Link extends PageTag {
        private final Map<Object, Object> nested = new HashMap<>();

        @Override
        protected int start() {
            nested.clear();
            return EVAL_BODY_BUFFERED;
        }

        @Override
        protected Map<Object, Object> parameters() throws JspException {
            Map<Object, Object> parameters = super.parameters();
            parameters.putAll(nested);
            return parameters;
        }

        @Override
        protected int end() throws JspException, IOException {
            boolean isAnchor = List.of("forward", "href", "page", "action").stream().allMatch(name -> text(name) == null);
            return print(open("a", "name", text("linkName"), "href", isAnchor ? null : url("&amp;")) + ">" + (body() == null ? "" : body()) + "</a>");
        }
    }

    public static class Rewrite extends Link {
        @Override
        protected int end() throws JspException, IOException {
            return print(url(isXhtml() ? "&amp;" : "&"));
        }
    }

    public static class Param extends PageTag {
        @Override
        protected int end() {
            ((Link) findAncestorWithClass(this, Link.class)).nested.put(text("name"), text("value", body()));
            return EVAL_PAGE;
        }
    }

    public static class Errors extends PageTag {
        private String part(String name) throws JspException {
            String key = text(name, "errors." + name);
            String message = message(key);
            return message == null || message.startsWith("???") ? "" : message;
        }

        @Override
        protected int end() throws JspException, IOException {
            List<String> errors = messageTexts();
            for (int index = 0; index < errors.size(); index++) {
                print((index == 0 ? part("header") : "") + part("prefix") + (errors.get(index) == null ? "" : errors.get(index)) + part("suffix"));
            }
            return print(errors.isEmpty() ? "" : part("footer"));
        }
    }

    public static class Messages extends LogicTags.Iterate {
        private boolean hasAny;

        @Override
        protected List<?> source() throws JspException {
            return messageTexts();
        }

        @Override
        protected int start() throws JspException, IOException {
            int next = super.start();
            hasAny = next != SKIP_BODY;
            print(hasAny && text("header") != null ? message(text("header")) : "");
            return next;
        }

        @Override
        protected int end() throws JspException, IOException {
            return print(hasAny && text("footer") != null ? message(text("footer")) : "");
        }
    }
}
