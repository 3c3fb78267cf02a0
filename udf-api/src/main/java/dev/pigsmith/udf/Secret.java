package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a parameter of {@code eval} or of a function's constructor: failures, warnings and the names
 * of counters show {@code ***} for its value.
 *
 * <pre>{@code
 * public String eval(@Secret String key, String text) { ... }
 * }</pre>
 *
 * <p>Nor does a message show the values from which that argument is computed. A value that the
 * function has changed, as by hashing it, is not recognized.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Secret {}
