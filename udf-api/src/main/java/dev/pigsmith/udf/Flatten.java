package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a field of a result's record: its own columns take its place, under their own names. With a
 * type variable, this gives the input's columns and some more.
 *
 * <pre>{@code
 * public record Numbered<T>(@Flatten T row, long number) {}
 *
 * public <T> Stream<Numbered<T>> eval(Stream<T> rows) {
 *   AtomicLong count = new AtomicLong();
 *   return rows.map(row -> new Numbered<>(row, count.incrementAndGet()));
 * }
 * }</pre>
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Flatten {}
