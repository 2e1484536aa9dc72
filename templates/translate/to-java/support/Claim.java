package bridge.support;

/** One thing that is known of a user. */
@OriginalName("System.Security.Claims.Claim")
public record Claim(String type, String value) {
    public static final String NAME = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name";
    public static final String ID = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims/nameidentifier";
    public static final String ROLE = "http://schemas.microsoft.com/ws/2008/06/identity/claims/role";

    @Override
    public String toString() {
        return type + ": " + value;
    }
}
