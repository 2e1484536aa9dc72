package bridge.support;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The base of Global.asax, and the events that it and modules subscribe to. */
@OriginalName("System.Web.HttpApplication")
public class HttpApplication implements Disposable {
    private final Map<String, List<EventHandler<EventArgs>>> handlers = new HashMap<>();

    public void init() {}

    public final void subscribe(String event, EventHandler<EventArgs> handler) {
        handlers.computeIfAbsent(event, key -> new ArrayList<>()).add(handler);
    }

    final void raise(String event) {
        handlers.getOrDefault(event, List.of()).forEach(handler -> handler.invoke(this, EventArgs.EMPTY));
    }

    /** Whether the request goes on. */
    final boolean raiseUntilComplete(String event) {
        HttpContext context = HttpContext.current();
        for (EventHandler<EventArgs> handler : handlers.getOrDefault(event, List.of())) {
            if (!context.isComplete) {
                handler.invoke(this, EventArgs.EMPTY);
            }
        }
        return !context.isComplete;
    }

    @Override
    public void close() {}
}
