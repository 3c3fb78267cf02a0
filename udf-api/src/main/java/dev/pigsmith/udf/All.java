package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a parameter Pig's input as it comes, with its nulls and without conversion: {@code
 * eval(@All Tuple arguments)} accepts any call, and {@code add(S state, @All DataBag rows)} gets a
 * batch at a time.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface All {}
