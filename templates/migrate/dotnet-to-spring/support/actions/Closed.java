package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Every request gets status 403, because the original's check is not carried over. Remove this only once it is. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Closed {
    String value();
}
