package bridge.support.struts;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Runs the method of the first button that was pressed. Its mapping lists them: save,back=cancel,default=view. */
public class EventDispatchAction extends DispatchAction {
    @Override
    protected String getMethodName(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response, String parameter) throws Exception {
        String otherwise = null;
        for (String event : parameter.split(",")) {
            String[] sides = event.split("=", 2);
            String button = sides[0].trim();
            String method = sides[sides.length - 1].trim();
            if (request.getParameter(button) != null || request.getParameter(button + ".x") != null) {
                return method;
            }
            otherwise = button.equals("default") ? method : otherwise;
        }
        return otherwise;
    }
}
