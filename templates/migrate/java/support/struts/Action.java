package bridge.support.struts;

import java.util.Locale;
import java.util.UUID;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;

/** Handles the requests of a mapping. One instance serves them all. */
public class Action {
    protected transient ActionServlet servlet;

    public ActionForward execute(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        return null;
    }

    public ActionServlet getServlet() {
        return servlet;
    }

    public void setServlet(ActionServlet servlet) {
        this.servlet = servlet;
    }

    protected Locale getLocale(HttpServletRequest request) {
        return ModuleConfig.locale(request);
    }

    protected void setLocale(HttpServletRequest request, Locale locale) {
        request.getSession().setAttribute(Globals.LOCALE_KEY, locale == null ? Locale.getDefault() : locale);
    }

    protected MessageResources getResources(HttpServletRequest request) {
        return getResources(request, Globals.MESSAGES_KEY);
    }

    protected MessageResources getResources(HttpServletRequest request, String key) {
        return ModuleConfig.of(request).bundles.get(key);
    }

    protected boolean isCancelled(HttpServletRequest request) {
        return request.getAttribute(Globals.CANCEL_KEY) != null;
    }

    protected ActionMessages getErrors(HttpServletRequest request) {
        return request.getAttribute(Globals.ERROR_KEY) instanceof ActionMessages saved ? saved : new ActionMessages();
    }

    protected ActionMessages getMessages(HttpServletRequest request) {
        return request.getAttribute(Globals.MESSAGE_KEY) instanceof ActionMessages saved ? saved : new ActionMessages();
    }

    protected void addErrors(HttpServletRequest request, ActionMessages errors) {
        ActionMessages all = getErrors(request);
        all.add(errors);
        saveErrors(request, all);
    }

    protected void addMessages(HttpServletRequest request, ActionMessages messages) {
        ActionMessages all = getMessages(request);
        all.add(messages);
        saveMessages(request, all);
    }

    protected void saveErrors(HttpServletRequest request, ActionErrors errors) {
        saveErrors(request, (ActionMessages) errors);
    }

    protected void saveErrors(HttpServletRequest request, ActionMessages errors) {
        request.setAttribute(Globals.ERROR_KEY, unlessEmpty(errors));
    }

    protected void saveErrors(HttpSession session, ActionMessages errors) {
        session.setAttribute(Globals.ERROR_KEY, unlessEmpty(errors));
    }

    protected void saveMessages(HttpServletRequest request, ActionMessages messages) {
        request.setAttribute(Globals.MESSAGE_KEY, unlessEmpty(messages));
    }

    protected void saveMessages(HttpSession session, ActionMessages messages) {
        session.setAttribute(Globals.MESSAGE_KEY, unlessEmpty(messages));
    }

    private static ActionMessages unlessEmpty(ActionMessages messages) {
        return messages == null || messages.isEmpty() ? null : messages;
    }

    protected String generateToken(HttpServletRequest request) {
        return UUID.randomUUID().toString().replace("-", "");
    }

    protected void saveToken(HttpServletRequest request) {
        request.getSession().setAttribute(Globals.TRANSACTION_TOKEN_KEY, generateToken(request));
    }

    protected void resetToken(HttpServletRequest request) {
        if (request.getSession(false) != null) {
            request.getSession().removeAttribute(Globals.TRANSACTION_TOKEN_KEY);
        }
    }

    protected boolean isTokenValid(HttpServletRequest request) {
        return isTokenValid(request, false);
    }

    protected boolean isTokenValid(HttpServletRequest request, boolean reset) {
        HttpSession session = request.getSession(false);
        Object saved = session == null ? null : session.getAttribute(Globals.TRANSACTION_TOKEN_KEY);
        if (reset) {
            resetToken(request);
        }
        return saved != null && saved.equals(request.getParameter(Globals.TOKEN_KEY));
    }
}
