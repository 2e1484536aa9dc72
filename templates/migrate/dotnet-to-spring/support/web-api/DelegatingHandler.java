package bridge.support;

import java.util.List;

/** It sees each request before its action, and the response after it. */
@OriginalName("System.Net.Http.DelegatingHandler")
public abstract class DelegatingHandler {
    public Task<HttpResponseMessage> sendAsync(HttpRequestMessage request, CancellationToken token) {
        return from(HttpConfiguration.GLOBAL.messageHandlers.indexOf(this) + 1, request);
    }

    static Task<HttpResponseMessage> from(int position, HttpRequestMessage request) {
        List<DelegatingHandler> handlers = HttpConfiguration.GLOBAL.messageHandlers;
        return position < handlers.size() ? handlers.get(position).sendAsync(request, CancellationToken.NONE) : Task.fromResult(request.dispatch.get());
    }
}
