package bridge.support;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Only a signed-in user may call, with one of the roles and one of the names if any are listed. All such annotations must be met. */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Authorize.All.class)
public @interface Authorize {
    String roles() default "";

    String users() default "";

    @Retention(RetentionPolicy.RUNTIME)
    @interface All {
        Authorize[] value();
    }
}
