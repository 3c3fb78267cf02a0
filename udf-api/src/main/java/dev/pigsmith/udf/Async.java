package dev.pigsmith.udf;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tunes an {@code eval} that returns a {@link java.util.concurrent.CompletableFuture}. The calls of
 * such a method overlap with or without this annotation, and the rows keep their order.
 *
 * <pre>{@code
 * public final class Fetch extends EvalFunc {
 *   @Async(inFlight = 64, timeout = "PT30S", retries = 2)
 *   public CompletableFuture<String> eval(URI page) {
 *     return shared("http", HttpClient::newHttpClient)
 *         .sendAsync(HttpRequest.newBuilder(page).build(), BodyHandlers.ofString())
 *         .thenApply(HttpResponse::body);
 *   }
 * }
 * }</pre>
 *
 * <p>{@code eval} always runs on the task's thread, so it must not wait itself.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Async {
  /** The most calls that one task has under way, for each place in the script. */
  int inFlight() default 32;

  /**
   * How long one attempt may take, as an ISO 8601 duration. It has then failed, but counts as in
   * flight until its future completes. A future whose class overrides {@code cancel} is cancelled.
   */
  String timeout() default "PT3M";

  /** How often to call again after a failure or a timeout. The pause doubles each time. */
  int retries() default 0;
}
