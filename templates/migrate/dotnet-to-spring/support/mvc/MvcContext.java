package bridge.support;

import java.util.Map;

/** What MVC's filters see at each stage. Setting the result before the action skips it. */
@OriginalName("System.Web.Mvc.ControllerContext")
public final class MvcContext {
    private final ActionCall action;
    private ActionResult result;
    private RuntimeException exception;
    private boolean isHandled;

    MvcContext(ActionCall action) {
        this.action = action;
    }

    public ActionCall getAction() {
        return action;
    }

    public MvcController getController() {
        return (MvcController) action.controller;
    }

    public ModelState getModelState() {
        return action.modelState;
    }

    public Map<String, Object> getActionParameters() {
        return action.arguments;
    }

    public ActionResult getResult() {
        return result;
    }

    public void setResult(ActionResult result) {
        this.result = result;
    }

    public RuntimeException getException() {
        return exception;
    }

    public boolean isExceptionHandled() {
        return isHandled;
    }

    public void setExceptionHandled(boolean handled) {
        isHandled = handled;
    }

    void fail(RuntimeException failure) {
        exception = failure;
        result = null;
        isHandled = false;
    }
}
