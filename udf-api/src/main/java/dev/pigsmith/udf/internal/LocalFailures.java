package dev.pigsmith.udf.internal;

import org.jspecify.annotations.Nullable;

/** In local mode, a task's failure is to be found only in Pig's log. */
public final class LocalFailures {
  private static final long PATIENCE_MILLIS = 10_000;

  private LocalFailures() {}

  /** Whether a logger reports failed tasks, with their exceptions. */
  public static boolean isJobRunner(String logger) {
    return logger.endsWith(".LocalJobRunner");
  }

  /**
   * When Pig fetches rows or builds a replicated join, it logs a loader's failure and drops it.
   *
   * @return the innermost exception that the line names, with its message; null for any other line
   */
  public static @Nullable String ofLoader(String logger, String line) {
    return logger.endsWith(".POLoad") && line.startsWith("Received error")
        ? line.replaceFirst("^[^:]*: (?:[\\w.$]+: (?=[\\w.$]+Exception: ))*", "")
        : null;
  }

  /** A local job reports its failure before it logs the cause, so wait for its thread. */
  public static void awaitLog() {
    for (Thread thread : Thread.getAllStackTraces().keySet()) {
      if (thread.getClass().getName().endsWith(".LocalJobRunner$Job")) {
        try {
          thread.join(PATIENCE_MILLIS);
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt();
        }
      }
    }
  }
}
