package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The names of the controller's static methods that make its filters, or those of one action. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FilteredBy {
    String[] value();
}
