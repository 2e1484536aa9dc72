package bridge.support.ee;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A bean that was an EJB. Its callers still get an unexpected failure as an EJBException. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface EnterpriseBean {
    /** Whether calls take turns, as those of a singleton or a stateful bean do unless they are marked to read. */
    boolean locked() default false;
}
