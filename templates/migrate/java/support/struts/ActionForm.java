package bridge.support.struts;

import java.io.Serializable;

import jakarta.servlet.http.HttpServletRequest;

/** A bean that is filled from the parameters of a request. */
public abstract class ActionForm implements Serializable {
    protected transient ActionServlet servlet;

    /** The mapping's form in its scope, which is made if it is not there. Null if it has none. */
    static ActionForm of(ActionMapping mapping, HttpServletRequest request) {
        ActionForm fresh = mapping.module.newForm(mapping.getName());
        if (fresh == null) {
            return null;
        }
        boolean isShort = "request".equals(mapping.getScope());
        Object kept = isShort ? request.getAttribute(mapping.getAttribute()) : request.getSession().getAttribute(mapping.getAttribute());
        ActionForm form = fresh.getClass().isInstance(kept) ? (ActionForm) kept : fresh;
        form.setServlet(fresh.servlet);
        if (isShort) {
            request.setAttribute(mapping.getAttribute(), form);
        } else {
            request.getSession().setAttribute(mapping.getAttribute(), form);
        }
        return form;
    }

    protected ActionServlet getServlet() {
        return servlet;
    }

    public void setServlet(ActionServlet servlet) {
        this.servlet = servlet;
    }

    public void reset(ActionMapping mapping, HttpServletRequest request) {
    }

    public ActionErrors validate(ActionMapping mapping, HttpServletRequest request) {
        return null;
    }
}
