package bridge.support.struts;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Runs the method that its mapping names. */
public class MappingDispatchAction extends DispatchAction {
    @Override
    protected String getMethodName(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response, String parameter) throws Exception {
        return parameter;
    }
}
