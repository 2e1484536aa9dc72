package bridge.support.struts;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Forwards to the path in its mapping's parameter. */
public class ForwardAction extends Action {
    @Override
    public ActionForward execute(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response) throws Exception {
        ActionForward forward = new ActionForward(mapping.getParameter());
        forward.setContextRelative(true);
        return forward;
    }
}
