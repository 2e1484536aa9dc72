package bridge.support;

/** The base of Web API's controllers. Each request gets a new one. */
@OriginalName("System.Web.Http.ApiController")
public abstract class ApiController implements Disposable {
    HttpActionContext actionContext;

    public final HttpActionContext actionContext() {
        return actionContext;
    }

    public final HttpRequestMessage request() {
        return actionContext == null ? null : actionContext.getRequest();
    }

    public final ModelState modelState() {
        return actionContext.getModelState();
    }

    public void initialize(HttpActionContext context) {}

    public void dispose(boolean disposing) {}

    @Override
    public void close() {
        dispose(true);
    }
}
