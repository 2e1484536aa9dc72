package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Values that bind as if the URL held them, each as {@code name=value}. */
@Retention(RetentionPolicy.RUNTIME)
public @interface RouteDefaults {
    String[] value();
}
