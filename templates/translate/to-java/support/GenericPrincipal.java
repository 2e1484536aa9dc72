package bridge.support;

import java.util.Arrays;

/** Its roles ignore case. */
@OriginalName("System.Security.Principal.GenericPrincipal")
public class GenericPrincipal implements Principal {
    private final Identity identity;
    private final String[] roles;

    public GenericPrincipal(Identity identity, String[] roles) {
        ArgumentNullException.throwIfNull(identity, "identity");
        this.identity = identity;
        this.roles = roles == null ? new String[0] : roles.clone();
    }

    @Override
    public Identity getIdentity() {
        return identity;
    }

    @Override
    public boolean isInRole(String role) {
        return role != null && Arrays.stream(roles).anyMatch(role::equalsIgnoreCase);
    }
}
