package bridge.support;

/** The base of MVC's controllers. Each request gets a new one, and it is its own first filter. */
@OriginalName("System.Web.Mvc.Controller")
public abstract class MvcController implements MvcFilter, Disposable {
    MvcContext context;

    public final MvcContext controllerContext() {
        return context;
    }

    public void initialize(MvcContext context) {}

    public void dispose(boolean disposing) {}

    @Override
    public void close() {
        dispose(true);
    }
}
