package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Says more about the result of an {@code eval} or {@code result} method than its Java type. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Returns {
  /** One field in Pig's notation, such as {@code words:{(word:chararray)}}. */
  String value() default "";

  /**
   * Whether each result is compared with the declared schema. Turn it off only for a result that
   * fits by construction, such as one made of the function's own arguments.
   */
  boolean checked() default true;
}
