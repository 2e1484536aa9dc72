package bridge.support;

@OriginalName("System.Web.Mvc.HttpStatusCodeResult")
public class StatusResult extends ActionResult {
    private final int status;

    public StatusResult(int status) {
        this.status = status;
    }

    @Override
    public void executeResult(MvcContext context) {
        HttpContext.current().getResponse().setStatusCode(status);
    }
}
