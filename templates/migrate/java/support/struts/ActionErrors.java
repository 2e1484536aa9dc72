package bridge.support.struts;

public class ActionErrors extends ActionMessages {
    public static final String GLOBAL_ERROR = "org.apache.struts.action.GLOBAL_ERROR";

    public ActionErrors() {
    }

    public ActionErrors(ActionErrors errors) {
        super(errors);
    }
}
