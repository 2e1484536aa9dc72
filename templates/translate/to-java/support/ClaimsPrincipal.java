package bridge.support;

import java.util.List;

/** A user with one identity, whose roles are claims. */
@OriginalName("System.Security.Claims.ClaimsPrincipal")
public class ClaimsPrincipal implements Principal, Claims {
    private final Identity identity;

    public ClaimsPrincipal(Identity identity) {
        this.identity = identity;
    }

    @Override
    public Identity getIdentity() {
        return identity;
    }

    @Override
    public List<Claim> getClaims() {
        return getIdentity() instanceof Claims known ? known.getClaims() : List.of(new Claim(Claim.NAME, getIdentity().getName()));
    }

    @Override
    public boolean isInRole(String role) {
        return hasClaim(Claim.ROLE, role);
    }
}
