package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/**
 * The public members that a class itself declared in .NET, in order. JSON and binding use these names and no others.
 * {@code Total} means getTotal or isTotal, and setTotal. {@code Total via sum} names a field, and
 * {@code Total via sum/setSum} a getter and a setter, which may be left out.
 */
@Retention(RetentionPolicy.RUNTIME)
public @interface DataMembers {
    String[] value();
}
