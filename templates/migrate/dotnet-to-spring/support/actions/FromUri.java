package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** From the query, else from the path. Unless it is optional or a model, a request without it goes to another action. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FromUri {
    /** The name, if it is not the parameter's. */
    String value() default "";

    boolean optional() default false;

    /** One text, for an optional parameter whose default is not null or zero. */
    String[] orElse() default {};
}
