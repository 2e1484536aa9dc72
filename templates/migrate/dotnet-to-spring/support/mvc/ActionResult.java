package bridge.support;

/** What an MVC action answers. By itself it writes nothing. */
@OriginalName("System.Web.Mvc.ActionResult")
public class ActionResult {
    public void executeResult(MvcContext context) {}
}
