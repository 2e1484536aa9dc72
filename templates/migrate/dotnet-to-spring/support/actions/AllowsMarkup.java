package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The action takes values that look like HTML, which ASP.NET otherwise refuses. */
@Retention(RetentionPolicy.RUNTIME)
public @interface AllowsMarkup {}
