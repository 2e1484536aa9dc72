package bridge.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** It is authenticated if it says how. */
@OriginalName("System.Security.Claims.ClaimsIdentity")
public class ClaimsIdentity implements Identity, Claims {
    private final List<Claim> claims = new CopyOnWriteArrayList<>();
    private final String type;

    public ClaimsIdentity(Iterable<Claim> claims, String type) {
        this.type = type;
        if (claims != null) {
            claims.forEach(this.claims::add);
        }
    }

    @Override
    public List<Claim> getClaims() {
        return claims;
    }

    @Override
    public String getName() {
        return firstValue(Claim.NAME);
    }

    @Override
    public String getAuthenticationType() {
        return type;
    }

    @Override
    public boolean isAuthenticated() {
        return type != null && !type.isEmpty();
    }
}
