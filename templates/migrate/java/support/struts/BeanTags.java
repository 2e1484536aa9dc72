package bridge.support.struts;

import java.io.IOException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.SimpleDateFormat;
import java.util.Date;

import jakarta.servlet.jsp.JspException;

/** The bean tags of Struts. */
public final class BeanTags {
    private BeanTags() {
    }

    public static class Message extends PageTag {
        @Override
        protected int end() throws JspException, IOException {
            String key = text("key") != null ? text("key") : (String) named();
            String message = message(key, text("arg0"), text("arg1"), text("arg2"), text("arg3"), text("arg4"));
            if (message == null) {
                throw new JspException("Missing message for key \"" + key + "\"");
            }
            return print(message);
        }
    }

    public static class Write extends PageTag {
        @Override
        protected int end() throws JspException, IOException {
            Object value = flag("ignore", false) && find(text("name"), text("scope")) == null ? null : named();
            if (value == null) {
                return EVAL_PAGE;
            }
            String format = text("formatKey") != null ? message(text("formatKey")) : text("format");
            String text = value.toString();
            if (format != null && value instanceof Number) {
                text = new DecimalFormat(format, DecimalFormatSymbols.getInstance(locale())).format(value);
            } else if (format != null && value instanceof Date) {
                text = new SimpleDateFormat(format, locale()).format(value);
            }
            return print(flag("filter", true) ? escape(text) : text);
        }
    }

    public static class Define extends DefiningTag {
        @Override
        protected int end() throws JspException {
            Object value = text("value") != null ? text("value") : text("name") != null ? named() : body();
            if (value == null) {
                throw new JspException("Define tag cannot set a null value for bean with id: '" + text("id") + "'");
            }
            pageContext.setAttribute(text("id"), value, scope(text("toScope", "page")));
            return EVAL_PAGE;
        }
    }

    public static class Size extends DefiningTag {
        @Override
        protected int end() throws JspException {
            pageContext.setAttribute(text("id"), items(attributes.get("collection") != null ? attributes.get("collection") : named()).size());
            return EVAL_PAGE;
        }
    }

    public static class Parameter extends DefiningTag {
        @Override
        protected int end() throws JspException {
            String[] values = request().getParameterValues(text("name"));
            if (values == null && text("value") == null) {
                throw new JspException("No parameter " + text("name") + " was included in this request");
            }
            values = values == null ? new String[] {text("value")} : values;
            pageContext.setAttribute(text("id"), text("multiple") == null ? values[0] : values);
            return EVAL_PAGE;
        }
    }
}
