package bridge.support;

/** Web API's authorisation, action and exception filters. */
@OriginalName("System.Web.Http.Filters.FilterAttribute")
public abstract class ApiFilter {
    public void onAuthorization(HttpActionContext context) {}

    public void onActionExecuting(HttpActionContext context) {}

    public void onActionExecuted(HttpActionContext context) {}

    public void onException(HttpActionContext context) {}
}
