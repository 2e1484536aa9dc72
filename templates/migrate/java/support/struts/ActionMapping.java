package bridge.support.struts;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

import org.springframework.beans.BeanWrapperImpl;

/** One path of a module, with its action, its form and where it leads. */
public class ActionMapping implements Serializable {
    final Map<String, ActionForward> forwards = new LinkedHashMap<>();
    final List<ExceptionConfig> exceptions = new ArrayList<>();
    List<String> methodsElsewhere = List.of();
    Class<? extends Action> action;
    transient ModuleConfig module;
    protected String path;
    private final Map<String, String> properties = new HashMap<>();
    private String name;
    private String attribute;
    private String scope = "session";
    private String input;
    private String parameter;
    private String forward;
    private String include;
    private String roles;
    private boolean validate = true;
    private boolean cancellable;

    public ActionMapping handler(Class<? extends Action> type) {
        action = type;
        return this;
    }

    /** Sets a bean property, as an attribute or a set-property of struts-config.xml did. */
    public ActionMapping with(String property, String value) {
        new BeanWrapperImpl(this).setPropertyValue(property, value);
        return this;
    }

    public ActionMapping property(String key, String value) {
        properties.put(key, value);
        return this;
    }

    public ActionMapping forward(String forwardName, String target) {
        return forward(new ActionForward(forwardName, target, false));
    }

    public ActionMapping redirect(String forwardName, String target) {
        return forward(new ActionForward(forwardName, target, true));
    }

    public ActionMapping forward(ActionForward added) {
        forwards.put(added.getName(), added);
        return this;
    }

    public ActionMapping exception(ExceptionConfig added) {
        exceptions.add(added);
        return this;
    }

    /** Methods of a dispatching action that the old system still serves. */
    public ActionMapping methodsElsewhere(String... names) {
        methodsElsewhere = List.of(names);
        return this;
    }

    public ActionForward findForward(String forwardName) {
        return forwards.getOrDefault(forwardName, module.globals.forwards.get(forwardName));
    }

    public ActionForward findForwardConfig(String forwardName) {
        return forwards.get(forwardName);
    }

    public String[] findForwards() {
        return forwards.keySet().toArray(new String[0]);
    }

    public ActionForward getInputForward() {
        return module.inputIsForward ? findForward(input) : new ActionForward(input);
    }

    public ExceptionConfig findException(Class<?> thrown) {
        for (Class<?> type = thrown; type != null; type = type.getSuperclass()) {
            for (ActionMapping owner : List.of(this, module.globals)) {
                for (ExceptionConfig exception : owner.exceptions) {
                    if (exception.getType().equals(type.getName())) {
                        return exception;
                    }
                }
            }
        }
        return null;
    }

    public ModuleConfig getModuleConfig() { return module; }
    public String getPath() { return path; }
    public String getType() { return action == null ? null : action.getName(); }
    public String getProperty(String key) { return properties.get(key); }

    public String getName() { return name; }
    public void setName(String name) { this.name = name; }

    public String getAttribute() { return attribute == null ? name : attribute; }
    public void setAttribute(String attribute) { this.attribute = attribute; }

    public String getScope() { return scope; }
    public void setScope(String scope) { this.scope = scope; }

    public String getInput() { return input; }
    public void setInput(String input) { this.input = input; }

    public String getParameter() { return parameter; }
    public void setParameter(String parameter) { this.parameter = parameter; }

    public String getForward() { return forward; }
    public void setForward(String forward) { this.forward = forward; }

    public String getInclude() { return include; }
    public void setInclude(String include) { this.include = include; }

    public String getRoles() { return roles; }
    public void setRoles(String roles) { this.roles = roles; }
    public String[] getRoleNames() { return roles == null || roles.isBlank() ? new String[0] : roles.trim().split("\\s*,\\s*"); }

    public boolean getValidate() { return validate; }
    public void setValidate(boolean validate) { this.validate = validate; }

    public boolean getCancellable() { return cancellable; }
    public void setCancellable(boolean cancellable) { this.cancellable = cancellable; }
}
