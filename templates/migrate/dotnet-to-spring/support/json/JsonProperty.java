package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** What Json.NET's attributes said of a member or an enum. */
@Retention(RetentionPolicy.RUNTIME)
public @interface JsonProperty {
    String name() default "";

    boolean ignored() default false;

    boolean omitsNull() default false;

    /** An enum is written as its name. */
    boolean asName() default false;

    /** What cannot be carried over. Reading or writing the member then fails. */
    String untranslated() default "";
}
