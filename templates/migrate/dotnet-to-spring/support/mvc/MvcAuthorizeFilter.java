package bridge.support;

/** The check behind {@link Authorize} in MVC. */
@OriginalName("System.Web.Mvc.AuthorizeAttribute")
public class MvcAuthorizeFilter extends MvcFilterAttribute {
    public String roles = "";
    public String users = "";

    static MvcFilter of(Authorize required) {
        MvcAuthorizeFilter filter = new MvcAuthorizeFilter();
        filter.roles = required.roles();
        filter.users = required.users();
        return filter;
    }

    @Override
    public void onAuthorization(MvcContext context) {
        if (!context.getAction().isMarked(AllowAnonymous.class) && !authorizeCore(HttpContext.current())) {
            handleUnauthorizedRequest(context);
        }
    }

    public boolean authorizeCore(HttpContext context) {
        return Access.allows(context.getUser(), Text.of(users), Text.of(roles));
    }

    public void handleUnauthorizedRequest(MvcContext context) {
        context.setResult(new StatusResult(401));
    }
}
