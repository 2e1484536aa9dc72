package bridge.support;

import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Web API's order of work: message handlers, authorisation, binding, action filters, the action, exception filters. */
public final class ApiInvoker {
    private static final Logger LOG = LoggerFactory.getLogger(ApiInvoker.class);

    private final ActionCall action;
    private final HttpActionContext context;

    ApiInvoker(ActionCall action, ApiController controller) {
        this.action = action;
        context = new HttpActionContext(action, new HttpRequestMessage(action.context, this::dispatch));
        controller.actionContext = context;
    }

    /** Web API 2 asks the request, and its first version the thread. */
    public static Principal user() {
        return HttpContext.current().settings.isMono() ? Principal.current() : HttpContext.current().getUser();
    }

    void run() {
        HttpContext web = action.context;
        web.getRequest().refusesMarkup = false;
        web.getResponse().keepsUnauthorized = true;
        if (!web.settings.apiTakesCookies()) {
            HttpActionContext.setPrincipal(new RemoteUser(web, false));
        }
        try {
            DelegatingHandler.from(0, context.getRequest()).await().copyTo(web.getResponse());
        } catch (RuntimeException failure) {
            responseTo(failure).copyTo(web.getResponse());
        }
    }

    private HttpResponseMessage dispatch() {
        List<ApiFilter> filters = action.filters(HttpConfiguration.GLOBAL.filters, ApiFilter.class, ApiAuthorizeFilter::of);
        try {
            ((ApiController) action.controller).initialize(context);
            for (ApiFilter filter : filters) {
                filter.onAuthorization(context);
                if (context.getResponse() != null) {
                    return context.getResponse();
                }
            }
            boolean isBound = new Arguments(action).bind(context.getRequest()) == null;
            return around(filters.iterator(), isBound);
        } catch (HttpResponseException | HttpException answer) {
            return responseTo(answer);
        } catch (RuntimeException failure) {
            context.setResponse(null);
            context.setException(failure);
            for (int index = filters.size() - 1; index >= 0; index--) {
                filters.get(index).onException(context);
            }
            return context.getResponse() != null ? context.getResponse() : responseTo(context.getException());
        }
    }

    private HttpResponseMessage around(Iterator<ApiFilter> filters, boolean isBound) {
        if (!filters.hasNext()) {
            return isBound ? result() : HttpResponseMessage.error(HttpStatusCode.BAD_REQUEST, "The request is invalid.");
        }
        ApiFilter filter = filters.next();
        filter.onActionExecuting(context);
        if (context.getResponse() != null) {
            return context.getResponse();
        }
        try {
            context.setResponse(around(filters, isBound));
            context.setException(null);
        } catch (RuntimeException failure) {
            context.setResponse(null);
            context.setException(failure);
        }
        filter.onActionExecuted(context);
        if (context.getResponse() == null) {
            throw context.getException();
        }
        return context.getResponse();
    }

    private HttpResponseMessage result() {
        Object value;
        try {
            value = action.invoke();
        } catch (HttpResponseException answer) {
            return answer.getResponse();
        }
        if (action.isVoid()) {
            return new HttpResponseMessage(action.context.settings.isMono() ? HttpStatusCode.OK : HttpStatusCode.NO_CONTENT);
        }
        if (value == null && Set.of(HttpResponseMessage.class, HttpActionResult.class).contains(action.method.getReturnType())) {
            throw new InvalidOperationException("A null value was returned where a response was expected.");
        }
        return value instanceof HttpActionResult later ? later.executeAsync(CancellationToken.NONE).await()
                : value instanceof HttpResponseMessage response ? response
                : HttpResponseMessage.of(HttpStatusCode.OK, value);
    }

    private static HttpResponseMessage responseTo(RuntimeException failure) {
        if (failure instanceof HttpResponseException answer) {
            return answer.getResponse();
        }
        if (failure instanceof HttpException refusal && Set.of(413, 415).contains(refusal.getHttpCode())) {
            return HttpResponseMessage.error(HttpStatusCode.of(refusal.getHttpCode()), refusal.getMessage());
        }
        LOG.error("An action failed", failure);
        return HttpResponseMessage.error(HttpStatusCode.INTERNAL_SERVER_ERROR, failure);
    }
}
