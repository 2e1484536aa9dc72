package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** From a JSON or form body. It is null if the body cannot be read. */
@Retention(RetentionPolicy.RUNTIME)
public @interface FromBody {}
