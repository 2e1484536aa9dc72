package bridge.support;

/** A response that is made when the action has returned. */
@OriginalName("System.Web.Http.IHttpActionResult")
public interface HttpActionResult {
    Task<HttpResponseMessage> executeAsync(CancellationToken token);
}
