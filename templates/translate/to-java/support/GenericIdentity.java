package bridge.support;

/** It is authenticated if it has a name. */
@OriginalName("System.Security.Principal.GenericIdentity")
public class GenericIdentity implements Identity {
    private final String name;
    private final String type;

    public GenericIdentity(String name) {
        this(name, "");
    }

    public GenericIdentity(String name, String type) {
        ArgumentNullException.throwIfNull(name, "name");
        ArgumentNullException.throwIfNull(type, "type");
        this.name = name;
        this.type = type;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public String getAuthenticationType() {
        return type;
    }

    @Override
    public boolean isAuthenticated() {
        return !name.isEmpty();
    }
}
