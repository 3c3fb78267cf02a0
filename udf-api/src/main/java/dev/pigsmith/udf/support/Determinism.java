package dev.pigsmith.udf.support;

import org.apache.pig.builtin.Nondeterministic;

/** Tells which functions may give different answers for the same arguments. */
public final class Determinism {
  /**
   * A script's function may, and cannot say so. Its adapter lacks Pig's annotation, as stock's do,
   * because Pig would then call it for other rows than on stock, and refuse it before OTHERWISE.
   */
  private static final String SCRIPT_ADAPTER = "Script";

  private Determinism() {}

  public static boolean mayVary(Class<?> function) {
    return function.isAnnotationPresent(Nondeterministic.class)
        || KitCopies.extendsOurs(function, SCRIPT_ADAPTER);
  }
}
