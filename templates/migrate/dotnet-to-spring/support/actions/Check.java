package bridge.support;

import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** One of .NET's validation attributes. In a message, {0} is the member's name, and {1} and {2} are the limits. */
@Retention(RetentionPolicy.RUNTIME)
@Repeatable(Check.All.class)
public @interface Check {
    /** Such as {@code Required} or {@code Range}. */
    String value();

    String[] limits() default {};

    String message() default "";

    /** The member's name in messages, if it has another. */
    String display() default "";

    @Retention(RetentionPolicy.RUNTIME)
    @interface All {
        Check[] value();
    }
}
