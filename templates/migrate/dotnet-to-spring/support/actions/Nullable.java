package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** A {@code decimal?}, {@code DateTime?} or the like, which Java's type does not tell from one that needs a value. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Nullable {}
