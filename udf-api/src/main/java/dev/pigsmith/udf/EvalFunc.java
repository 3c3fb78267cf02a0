package dev.pigsmith.udf;

/**
 * A scalar function. Its signatures are its public {@code eval} methods.
 *
 * <pre>{@code
 * public final class Reverse extends EvalFunc {
 *   public String eval(String text) {
 *     return new StringBuilder(text).reverse().toString();
 *   }
 * }
 * }</pre>
 *
 * <p>A null argument gives null without a call, unless the parameter is {@code @Nullable}. A
 * parameter of a type that Pig does not have is written as text and parsed once per distinct value.
 */
public abstract class EvalFunc extends TypedFunction {
  protected EvalFunc() {
    super(false);
  }
}
