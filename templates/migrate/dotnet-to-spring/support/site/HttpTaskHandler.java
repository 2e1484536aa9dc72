package bridge.support;

@OriginalName("System.Web.HttpTaskAsyncHandler")
public abstract class HttpTaskHandler implements HttpHandler {
    public abstract Task<?> processRequestAsync(HttpContext context);

    @Override
    public void processRequest(HttpContext context) {
        processRequestAsync(context).await();
    }

    @Override
    public boolean isReusable() {
        return false;
    }
}
