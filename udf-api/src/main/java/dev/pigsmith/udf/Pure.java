package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The result depends on the arguments alone, so Pig may compute a call on constants once, while it
 * plans, unless it gives a tuple or has files or a tear-down. It has no side effect, so it may also
 * be called ahead of need, beside a function that waits or takes batches.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Pure {}
