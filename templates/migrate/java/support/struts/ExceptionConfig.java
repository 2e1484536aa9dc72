package bridge.support.struts;

/** What happens when an action throws. The type is a name, as the service may lack a class that it never throws. */
public record ExceptionConfig(String getType, String getKey, String getPath, String getScope, Class<? extends ExceptionHandler> handler) {
}
