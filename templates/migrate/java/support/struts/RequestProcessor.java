package bridge.support.struts;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import jakarta.servlet.http.Part;

import org.apache.commons.beanutils.BeanUtils;

import bridge.support.Beans;

/** Takes a request through roles, form, validation, action and forward. A subclass may override each step. */
public class RequestProcessor {
    protected ModuleConfig moduleConfig;
    protected ActionServlet servlet;
    private final Map<Class<?>, Action> actions = new ConcurrentHashMap<>();

    final void run(ActionMapping mapping, HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        moduleConfig = mapping.module;
        servlet = moduleConfig.servlet;
        request.setAttribute(Globals.MODULE_KEY, moduleConfig);
        request.setAttribute(Globals.MESSAGES_KEY, moduleConfig.bundles.get(Globals.MESSAGES_KEY));
        request.setAttribute(Globals.MAPPING_KEY, mapping);
        process(request, response);
    }

    public void process(HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        String path = processPath(request, response);
        if (path == null) {
            return;
        }
        processLocale(request, response);
        processContent(request, response);
        processNoCache(request, response);
        if (!processPreprocess(request, response)) {
            return;
        }
        processCachedMessages(request, response);
        ActionMapping mapping = processMapping(request, response, path);
        if (mapping == null || !processRoles(request, response, mapping)) {
            return;
        }
        ActionForm form = processActionForm(request, response, mapping);
        processPopulate(request, response, form, mapping);
        if (!processValidate(request, response, form, mapping)) {
            return;
        }
        if (mapping.getForward() != null) {
            processForwardConfig(request, response, new ActionForward(mapping.getForward()));
        } else if (mapping.getInclude() != null) {
            doInclude(moduleConfig.getPrefix() + mapping.getInclude(), request, response);
        } else {
            Action action = processActionCreate(request, response, mapping);
            if (action != null) {
                processForwardConfig(request, response, processActionPerform(request, response, action, form, mapping));
            }
        }
    }

    protected ServletContext getServletContext() {
        return servlet.getServletContext();
    }

    protected String processPath(HttpServletRequest request, HttpServletResponse response) throws IOException {
        return ((ActionMapping) request.getAttribute(Globals.MAPPING_KEY)).getPath();
    }

    protected void processLocale(HttpServletRequest request, HttpServletResponse response) {
        if (moduleConfig.keepsLocale && request.getSession().getAttribute(Globals.LOCALE_KEY) == null) {
            request.getSession().setAttribute(Globals.LOCALE_KEY, request.getLocale());
        }
    }

    protected void processContent(HttpServletRequest request, HttpServletResponse response) {
        response.setContentType(moduleConfig.contentType);
    }

    protected void processNoCache(HttpServletRequest request, HttpServletResponse response) {
        if (moduleConfig.forbidsCaching) {
            response.setHeader("Pragma", "No-cache");
            response.setHeader("Cache-Control", "no-cache,no-store,max-age=0");
            response.setDateHeader("Expires", 1);
        }
    }

    protected boolean processPreprocess(HttpServletRequest request, HttpServletResponse response) {
        return true;
    }

    /** Messages in the session last until they have been shown. */
    protected void processCachedMessages(HttpServletRequest request, HttpServletResponse response) {
        HttpSession session = request.getSession(false);
        for (String key : List.of(Globals.MESSAGE_KEY, Globals.ERROR_KEY)) {
            if (session != null && session.getAttribute(key) instanceof ActionMessages messages && messages.isAccessed()) {
                session.removeAttribute(key);
            }
        }
    }

    protected ActionMapping processMapping(HttpServletRequest request, HttpServletResponse response, String path) throws IOException {
        ActionMapping mapping = moduleConfig.findActionConfig(path);
        if (mapping == null) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
        }
        return mapping;
    }

    protected boolean processRoles(HttpServletRequest request, HttpServletResponse response, ActionMapping mapping)
            throws IOException, ServletException {
        String[] roles = mapping.getRoleNames();
        if (roles.length == 0 || Arrays.stream(roles).anyMatch(request::isUserInRole)) {
            return true;
        }
        response.sendError(HttpServletResponse.SC_FORBIDDEN, "User is not authorized to access action " + mapping.getPath());
        return false;
    }

    protected ActionForm processActionForm(HttpServletRequest request, HttpServletResponse response, ActionMapping mapping) {
        return ActionForm.of(mapping, request);
    }

    protected void processPopulate(HttpServletRequest request, HttpServletResponse response, ActionForm form, ActionMapping mapping)
            throws ServletException {
        if (form == null) {
            return;
        }
        form.reset(mapping, request);
        Map<String, Object> values = new HashMap<>(request.getParameterMap());
        try {
            if (request.getContentType() != null && request.getContentType().startsWith("multipart/form-data")) {
                for (Part part : request.getParts()) {
                    if (part.getSubmittedFileName() != null) {
                        values.put(part.getName(), new FormFile(part));
                    }
                }
            }
            // A visitor may set the form's own properties, and may not walk from them into the server.
            values.keySet().removeIf(name -> name.startsWith("org.apache.struts.") || name.matches("(?is)(.*\\W)?(class|classLoader|servlet)\\W.*"));
            BeanUtils.populate(form, values);
        } catch (IOException | ReflectiveOperationException | RuntimeException failure) {
            throw new ServletException("BeanUtils.populate", failure);
        }
        if (request.getParameter(Globals.CANCEL_PROPERTY) != null || request.getParameter(Globals.CANCEL_PROPERTY + ".x") != null) {
            request.setAttribute(Globals.CANCEL_KEY, true);
        }
    }

    protected boolean processValidate(HttpServletRequest request, HttpServletResponse response, ActionForm form, ActionMapping mapping)
            throws IOException, ServletException {
        if (form == null || !mapping.getValidate()) {
            return true;
        }
        if (request.getAttribute(Globals.CANCEL_KEY) != null) {
            if (!mapping.getCancellable()) {
                throw new ServletException("The action " + mapping.getPath() + " cannot be cancelled");
            }
            return true;
        }
        ActionMessages errors = form.validate(mapping, request);
        if (errors == null || errors.isEmpty()) {
            return true;
        }
        if (mapping.getInput() == null) {
            throw new ServletException("No input attribute for mapping path " + mapping.getPath());
        }
        request.setAttribute(Globals.ERROR_KEY, errors);
        processForwardConfig(request, response, mapping.getInputForward());
        return false;
    }

    protected Action processActionCreate(HttpServletRequest request, HttpServletResponse response, ActionMapping mapping) throws IOException {
        return actions.computeIfAbsent(mapping.action, type -> {
            Action action = Beans.instance(mapping.action);
            action.setServlet(servlet);
            return action;
        });
    }

    protected ActionForward processActionPerform(HttpServletRequest request, HttpServletResponse response, Action action,
            ActionForm form, ActionMapping mapping) throws IOException, ServletException {
        try {
            return action.execute(mapping, form, request, response);
        } catch (Exception failure) {
            return processException(request, response, failure, form, mapping);
        }
    }

    protected ActionForward processException(HttpServletRequest request, HttpServletResponse response, Exception failure,
            ActionForm form, ActionMapping mapping) throws IOException, ServletException {
        ExceptionConfig config = mapping.findException(failure.getClass());
        if (config != null) {
            return Beans.instance(config.handler()).execute(failure, config, mapping, form, request, response);
        }
        if (failure instanceof IOException unreadable) {
            throw unreadable;
        }
        throw failure instanceof ServletException wrapped ? wrapped : new ServletException(failure);
    }

    protected void processForwardConfig(HttpServletRequest request, HttpServletResponse response, ActionForward forward)
            throws IOException, ServletException {
        if (forward == null) {
            return;
        }
        String url = moduleConfig.urlOf(forward);
        if (forward.getRedirect()) {
            response.sendRedirect(url.startsWith("/") ? request.getContextPath() + url : url);
        } else {
            doForward(url, request, response);
        }
    }

    protected void doForward(String url, HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        request.getRequestDispatcher(url).forward(request, response);
    }

    protected void doInclude(String url, HttpServletRequest request, HttpServletResponse response) throws IOException, ServletException {
        request.getRequestDispatcher(url).include(request, response);
    }
}
