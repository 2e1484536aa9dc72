package bridge.support;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Its roles ignore case. */
@OriginalName("System.Security.Principal.GenericPrincipal")
public class GenericPrincipal extends ClaimsPrincipal {
    private final String[] roles;

    public GenericPrincipal(Identity identity, String[] roles) {
        super(identity);
        ArgumentNullException.throwIfNull(identity, "identity");
        this.roles = roles == null ? new String[0] : roles.clone();
    }

    @Override
    public List<Claim> getClaims() {
        List<Claim> claims = new ArrayList<>(super.getClaims());
        Arrays.stream(roles).forEach(role -> claims.add(new Claim(Claim.ROLE, role)));
        return claims;
    }

    @Override
    public boolean isInRole(String role) {
        return role != null && (Arrays.stream(roles).anyMatch(role::equalsIgnoreCase) || super.isInRole(role));
    }
}
