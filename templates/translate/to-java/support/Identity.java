package bridge.support;

/** Who a user is. */
@OriginalName("System.Security.Principal.IIdentity")
public interface Identity {
    String getName();

    String getAuthenticationType();

    boolean isAuthenticated();
}
