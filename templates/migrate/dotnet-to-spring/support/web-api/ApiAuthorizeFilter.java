package bridge.support;

/** The check behind {@link Authorize} in Web API. */
@OriginalName("System.Web.Http.AuthorizeAttribute")
public class ApiAuthorizeFilter extends ApiFilter {
    public String roles = "";
    public String users = "";

    static ApiFilter of(Authorize required) {
        ApiAuthorizeFilter filter = new ApiAuthorizeFilter();
        filter.roles = required.roles();
        filter.users = required.users();
        return filter;
    }

    @Override
    public void onAuthorization(HttpActionContext context) {
        if (!context.getAction().isMarked(AllowAnonymous.class) && !isAuthorized(context)) {
            handleUnauthorizedRequest(context);
        }
    }

    public boolean isAuthorized(HttpActionContext context) {
        return Access.allows(ApiInvoker.user(), Text.of(users), Text.of(roles));
    }

    public void handleUnauthorizedRequest(HttpActionContext context) {
        context.setResponse(HttpContext.current().settings.isMono()
                ? new HttpResponseMessage(HttpStatusCode.UNAUTHORIZED)
                : HttpResponseMessage.error(HttpStatusCode.UNAUTHORIZED, "Authorization has been denied for this request."));
    }
}
