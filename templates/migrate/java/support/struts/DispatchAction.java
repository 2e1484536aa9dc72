package bridge.support.struts;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

import jakarta.servlet.DispatcherType;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Runs the method that a parameter of the request names. */
public abstract class DispatchAction extends Action {
    @Override
    public ActionForward execute(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        ActionForward cancelled = isCancelled(request) ? cancelled(mapping, form, request, response) : null;
        if (cancelled != null) {
            return cancelled;
        }
        String name = getMethodName(mapping, form, request, response, getParameter(mapping, form, request, response));
        if ("execute".equals(name) || "perform".equals(name)) {
            throw new ServletException("Do not use 'execute' or 'perform' as a method name with DispatchAction.");
        }
        return dispatchMethod(mapping, form, request, response, name);
    }

    protected ActionForward unspecified(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        throw new ServletException("Request[" + mapping.getPath() + "] does not contain handler parameter named '"
                + mapping.getParameter() + "'.");
    }

    protected ActionForward cancelled(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        return null;
    }

    protected ActionForward dispatchMethod(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response, String name) throws Exception {
        if (request.getDispatcherType() == DispatcherType.REQUEST && mapping.methodsElsewhere.contains(name == null ? "unspecified" : name)) {
            response.sendError(HttpServletResponse.SC_NOT_FOUND);
            return null;
        }
        if (name == null) {
            return unspecified(mapping, form, request, response);
        }
        try {
            return (ActionForward) getMethod(name).invoke(this, mapping, form, request, response);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause() instanceof Exception failure ? failure : new ServletException(thrown.getCause());
        }
    }

    protected String getParameter(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        if (mapping.getParameter() == null) {
            throw new ServletException("DispatchMapping[" + mapping.getPath() + "] does not define a handler property");
        }
        return mapping.getParameter();
    }

    protected String getMethodName(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response, String parameter) throws Exception {
        return request.getParameter(parameter);
    }

    protected Method getMethod(String name) throws NoSuchMethodException {
        return getClass().getMethod(name, ActionMapping.class, ActionForm.class, HttpServletRequest.class, HttpServletResponse.class);
    }
}
