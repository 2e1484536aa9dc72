package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** As MVC binds: from the form or a JSON body, else the path, else the query. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FromRequest {
    /** The name, if it is not the parameter's. */
    String value() default "";

    boolean optional() default false;

    /** One text, for an optional parameter whose default is not null or zero. */
    String[] orElse() default {};
}
