package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Lifts {@link Authorize} and its subclasses, the global ones too. */
@Retention(RetentionPolicy.RUNTIME)
public @interface AllowAnonymous {}
