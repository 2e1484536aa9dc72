package bridge.support;

/** An .ashx handler. */
@OriginalName("System.Web.IHttpHandler")
public interface HttpHandler {
    void processRequest(HttpContext context);

    boolean isReusable();
}
