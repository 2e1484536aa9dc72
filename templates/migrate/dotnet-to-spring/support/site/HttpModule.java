package bridge.support;

/** It subscribes to the events of requests. */
@OriginalName("System.Web.IHttpModule")
public interface HttpModule {
    void init(HttpApplication application);

    void dispose();
}
