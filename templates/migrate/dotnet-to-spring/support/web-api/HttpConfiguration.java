package bridge.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** What start-up code puts around every action of Web API and MVC. Routes and formatters are Spring's business now. */
@OriginalName("System.Web.Http.HttpConfiguration")
public final class HttpConfiguration {
    public static final HttpConfiguration GLOBAL = new HttpConfiguration();

    public final List<ApiFilter> filters = new CopyOnWriteArrayList<>();
    public final List<DelegatingHandler> messageHandlers = new CopyOnWriteArrayList<>();
    public final List<MvcFilter> mvcFilters = new CopyOnWriteArrayList<>();

    private HttpConfiguration() {}

    public void apply(Consumer<HttpConfiguration> setup) {
        setup.accept(this);
    }
}
