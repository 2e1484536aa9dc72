package bridge.support;

import java.util.Arrays;
import java.util.List;

/** Checks of users and roles. */
final class Access {
    private Access() {}

    static List<String> names(String commaSeparated) {
        return Arrays.stream(commaSeparated.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList();
    }

    static boolean isSignedIn(Principal user) {
        return user != null && user.getIdentity() != null && user.getIdentity().isAuthenticated();
    }

    /** An empty list of users or roles asks for nothing. */
    static boolean allows(Principal user, String users, String roles) {
        return isSignedIn(user)
                && (names(users).isEmpty() || names(users).stream().anyMatch(name -> name.equalsIgnoreCase(user.getIdentity().getName())))
                && (names(roles).isEmpty() || names(roles).stream().anyMatch(user::isInRole));
    }
}
