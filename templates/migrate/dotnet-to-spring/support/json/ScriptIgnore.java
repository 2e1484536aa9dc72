package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** MVC's JSON leaves the member out. */
@Retention(RetentionPolicy.RUNTIME)
public @interface ScriptIgnore {}
