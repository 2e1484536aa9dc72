package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** What filters know an action as, where that is not its method's name. */
@Retention(RetentionPolicy.RUNTIME)
public @interface ActionName {
    String value();
}
