package bridge.support;

/** A user with roles. */
@OriginalName("System.Security.Principal.IPrincipal")
public interface Principal {
    Identity getIdentity();

    boolean isInRole(String role);

    /** The user whom this thread works for, who is anonymous until one is set. */
    static Principal current() {
        Principal user = Ambient.get(Principal.class);
        return user != null ? user : new GenericPrincipal(new GenericIdentity("", ""), null);
    }

    static void setCurrent(Principal user) {
        Ambient.set(Principal.class, user);
    }
}
