package bridge.support.struts;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.jsp.JspException;

import org.springframework.web.util.WebUtils;

/** The logic tags of Struts. */
public final class LogicTags {
    private LogicTags() {
    }

    public abstract static class Condition extends PageTag {
        protected abstract boolean holds() throws JspException;

        @Override
        protected int start() throws JspException {
            return holds() ? EVAL_BODY_INCLUDE : SKIP_BODY;
        }

        protected Object subject() throws JspException {
            if (text("cookie") != null) {
                Cookie cookie = WebUtils.getCookie(request(), text("cookie"));
                return cookie == null ? null : cookie.getValue();
            }
            if (text("header") != null) {
                return request().getHeader(text("header"));
            }
            return text("parameter") != null ? request().getParameter(text("parameter")) : named();
        }

        /** As numbers if both sides are, and else as texts. */
        protected int compared() throws JspException {
            Object subject = subject();
            String left = subject == null ? "" : subject.toString();
            String right = text("value", "");
            try {
                return right.matches("-?\\d+") ? Long.compare(Long.parseLong(left), Long.parseLong(right))
                        : Double.compare(Double.parseDouble(left), Double.parseDouble(right));
            } catch (NumberFormatException isText) {
                return left.compareTo(right);
            }
        }
    }

    public static class Equal extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() == 0; }
    }

    public static class NotEqual extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() != 0; }
    }

    public static class GreaterThan extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() > 0; }
    }

    public static class GreaterEqual extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() >= 0; }
    }

    public static class LessThan extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() < 0; }
    }

    public static class LessEqual extends Condition {
        @Override
        protected boolean holds() throws JspException { return compared() <= 0; }
    }

    public static class Present extends Condition {
        @Override
        protected boolean holds() {
            if (text("role") != null) {
                return Arrays.stream(text("role").split(",")).anyMatch(request()::isUserInRole);
            }
            if (text("user") != null) {
                return text("user").equals(request().getRemoteUser());
            }
            try {
                return subject() != null;
            } catch (JspException absent) {
                return false;
            }
        }
    }

    public static class NotPresent extends Present {
        @Override
        protected boolean holds() { return !super.holds(); }
    }

    public static class Empty extends Condition {
        @Override
        protected boolean holds() throws JspException {
            Object value = text("property") == null ? find(text("name"), text("scope")) : named();
            return value == null || "".equals(value) || value instanceof Collection<?> items && items.isEmpty()
                    || value instanceof Map<?, ?> map && map.isEmpty() || value.getClass().isArray() && items(value).isEmpty();
        }
    }

    public static class NotEmpty extends Empty {
        @Override
        protected boolean holds() throws JspException { return !super.holds(); }
    }

    public static class Match extends Condition {
        @Override
        protected boolean holds() throws JspException {
            Object subject = subject();
            if (subject == null) {
                throw new JspException("Cannot compare null variable to value " + text("value"));
            }
            return switch (text("location", "")) {
                case "start" -> subject.toString().startsWith(text("value"));
                case "end" -> subject.toString().endsWith(text("value"));
                default -> subject.toString().contains(text("value"));
            };
        }
    }

    public static class NotMatch extends Match {
        @Override
        protected boolean holds() throws JspException { return !super.holds(); }
    }

    public static class MessagesPresent extends Condition {
        @Override
        protected boolean holds() {
            return (text("property") == null ? messages().get() : messages().get(text("property"))).hasNext();
        }
    }

    public static class MessagesNotPresent extends MessagesPresent {
        @Override
        protected boolean holds() { return !super.holds(); }
    }

    public static class Iterate extends DefiningTag implements PageTag.Loop {
        private transient List<?> items;
        private int index;
        private int end;

        protected List<?> source() throws JspException {
            return items(attributes.get("collection") != null ? attributes.get("collection") : named());
        }

        @Override
        protected int start() throws JspException, IOException {
            items = source();
            index = number("offset");
            end = number("length") > 0 ? Math.min(items.size(), index + number("length")) : items.size();
            return expose() ? EVAL_BODY_INCLUDE : SKIP_BODY;
        }

        @Override
        public int doAfterBody() {
            index++;
            return expose() ? EVAL_BODY_AGAIN : SKIP_BODY;
        }

        /** A number, or the name of a bean that holds one. */
        private int number(String name) {
            String written = text(name, "0");
            Object value = written.matches("-?\\d+") ? Integer.valueOf(written) : find(written, null);
            return value instanceof Integer number ? Math.max(number, 0) : 0;
        }

        private boolean expose() {
            if (index < end) {
                pageContext.setAttribute(text("id"), items.get(index));
                if (text("indexId") != null) {
                    pageContext.setAttribute(text("indexId"), index);
                }
            }
            return index < end;
        }

        @Override
        public int getIndex() {
            return index;
        }
    }

    public static class Redirect extends PageTag {
        @Override
        protected int end() throws JspException, IOException {
            ((HttpServletResponse) pageContext.getResponse()).sendRedirect(url("&"));
            return SKIP_PAGE;
        }
    }

    public static class Forward extends PageTag {
        @Override
        protected int end() throws JspException, IOException {
            ModuleConfig module = ModuleConfig.of(request());
            ActionForward forward = module.findForwardConfig(text("name"));
            try {
                if (forward.getRedirect()) {
                    ((HttpServletResponse) pageContext.getResponse()).sendRedirect(request().getContextPath() + module.urlOf(forward));
                } else {
                    pageContext.forward(module.urlOf(forward));
                }
            } catch (ServletException failure) {
                throw new JspException(failure);
            }
            return SKIP_PAGE;
        }
    }
}
