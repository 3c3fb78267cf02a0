package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The one source of a function's reference entry, its help text and a test per example. */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Doc {
  /** What the function does. The first sentence stands alone in lists. */
  String value();

  /**
   * Each is {@code expression => result}, after any DEFINE statements. The result is in Pig's
   * notation, or is {@code null}, or is {@code fails: } and a part of the message.
   */
  String[] examples() default {};
}
