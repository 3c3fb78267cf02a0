package dev.pigsmith.udf;

/**
 * A condition for FILTER: a scalar function whose {@code eval} methods return {@code boolean}. A
 * null argument makes the condition unknown, so the row is dropped.
 *
 * <pre>{@code
 * public final class HasExtension extends FilterFunc {
 *   private final String suffix;
 *
 *   public HasExtension(String extension) {
 *     suffix = "." + extension;
 *   }
 *
 *   public boolean eval(String file) {
 *     return file.endsWith(suffix);
 *   }
 * }
 * }</pre>
 *
 * <p>A script calls it with {@code DEFINE IsCsv HasExtension('csv'); b = FILTER a BY IsCsv(name);}.
 */
public abstract class FilterFunc extends EvalFunc {
  protected FilterFunc() {}
}
