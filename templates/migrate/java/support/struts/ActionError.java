package bridge.support.struts;

public class ActionError extends ActionMessage {
    public ActionError(String key, Object... values) {
        super(key, values);
    }
}
