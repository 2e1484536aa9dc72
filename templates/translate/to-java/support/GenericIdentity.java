package bridge.support;

import java.util.List;

/** It is authenticated if it has a name. */
@OriginalName("System.Security.Principal.GenericIdentity")
public class GenericIdentity extends ClaimsIdentity {
    public GenericIdentity(String name) {
        this(name, "");
    }

    public GenericIdentity(String name, String type) {
        super(List.of(new Claim(Claim.NAME, name)), type);
        ArgumentNullException.throwIfNull(name, "name");
        ArgumentNullException.throwIfNull(type, "type");
    }

    @Override
    public boolean isAuthenticated() {
        return !getName().isEmpty();
    }
}
