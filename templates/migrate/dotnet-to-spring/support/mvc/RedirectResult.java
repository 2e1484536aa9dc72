package bridge.support;

@OriginalName("System.Web.Mvc.RedirectResult")
public class RedirectResult extends ActionResult {
    private final String url;

    public RedirectResult(String url) {
        this.url = url;
    }

    @Override
    public void executeResult(MvcContext context) {
        HttpContext.current().getResponse().redirect(url, false);
    }
}
