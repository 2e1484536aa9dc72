package bridge.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks an {@code equals} that stands for {@code IEquatable}, in a class that .NET compares by identity as an object. */
@Retention(RetentionPolicy.RUNTIME)
public @interface TypedEquality {}
