package bridge.support;

import java.util.Map;

/** What Web API's filters see, both before and after the action. Setting the response before it skips the action. */
@OriginalName("System.Web.Http.Controllers.HttpActionContext")
public final class HttpActionContext {
    private final ActionCall action;
    private final HttpRequestMessage request;
    private HttpResponseMessage response;
    private RuntimeException exception;

    HttpActionContext(ActionCall action, HttpRequestMessage request) {
        this.action = action;
        this.request = request;
    }

    public ActionCall getAction() {
        return action;
    }

    public Object getController() {
        return action.controller;
    }

    public HttpRequestMessage getRequest() {
        return request;
    }

    public ModelState getModelState() {
        return action.modelState;
    }

    public Map<String, Object> getActionArguments() {
        return action.arguments;
    }

    public HttpResponseMessage getResponse() {
        return response;
    }

    public void setResponse(HttpResponseMessage response) {
        this.response = response;
    }

    public RuntimeException getException() {
        return exception;
    }

    public void setException(RuntimeException exception) {
        this.exception = exception;
    }

    /** Web API 2 gives a new user to both the request and the thread. */
    public static void setPrincipal(Principal user) {
        HttpContext.current().setUser(user);
        Principal.setCurrent(user);
    }
}
