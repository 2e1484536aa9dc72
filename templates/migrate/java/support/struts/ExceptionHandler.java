package bridge.support.struts;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

import org.apache.commons.logging.LogFactory;

/** Shows an exception as an error message on a page. */
public class ExceptionHandler {
    public ActionForward execute(Exception failure, ExceptionConfig config, ActionMapping mapping, ActionForm form,
            HttpServletRequest request, HttpServletResponse response) throws ServletException {
        ActionForward forward = config.getPath() == null ? mapping.getInputForward() : new ActionForward(config.getPath());
        logException(failure);
        request.setAttribute(Globals.EXCEPTION_KEY, failure);
        storeException(request, config.getKey(), new ActionMessage(config.getKey(), failure.getMessage()), forward, config.getScope());
        return forward;
    }

    protected void logException(Exception failure) {
        LogFactory.getLog(ExceptionHandler.class).debug("An action failed", failure);
    }

    protected void storeException(HttpServletRequest request, String property, ActionMessage error, ActionForward forward, String scope) {
        ActionMessages errors = new ActionMessages();
        errors.add(property, error);
        if ("request".equals(scope)) {
            request.setAttribute(Globals.ERROR_KEY, errors);
        } else {
            request.getSession().setAttribute(Globals.ERROR_KEY, errors);
        }
    }
}
