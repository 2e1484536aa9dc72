package bridge.support.struts;

import java.util.Map;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

/** Runs the method whose message is the label of the button that was pressed. */
@SuppressWarnings("rawtypes")
public abstract class LookupDispatchAction extends DispatchAction {
    protected abstract Map getKeyMethodMap();

    protected String getLookupMapName(HttpServletRequest request, String label, ActionMapping mapping) throws ServletException {
        Map<?, ?> methods = getKeyMethodMap();
        for (MessageResources bundle : mapping.getModuleConfig().bundles.values()) {
            for (Map.Entry<?, ?> method : methods.entrySet()) {
                if (label.equals(bundle.getMessage(getLocale(request), (String) method.getKey()))) {
                    return (String) method.getValue();
                }
            }
        }
        throw new ServletException("Action[" + mapping.getPath() + "] missing resource in key method map");
    }

    @Override
    protected String getMethodName(ActionMapping mapping, ActionForm form, HttpServletRequest request,
            HttpServletResponse response, String parameter) throws Exception {
        String label = request.getParameter(parameter);
        return label == null || label.isEmpty() ? null : getLookupMapName(request, label, mapping);
    }
}
