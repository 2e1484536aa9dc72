package bridge.support;

/** MVC's authorisation, action, result and exception filters. */
public interface MvcFilter {
    default void onAuthorization(MvcContext context) {}

    default void onActionExecuting(MvcContext context) {}

    default void onActionExecuted(MvcContext context) {}

    default void onResultExecuting(MvcContext context) {}

    default void onResultExecuted(MvcContext context) {}

    default void onException(MvcContext context) {}
}
