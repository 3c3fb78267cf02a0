package dev.pigsmith.cli.report;

import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.local.LocalFailures;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the user what has happened since the last report, and then forgets it. */
public record Report(Terminal terminal, PigLog log, Progress progress) {
  /** The outputs and the warnings, and why a job failed if one did. */
  public void print() {
    print(progress.hasFailures(), null);
  }

  /** Takes what Pig's client threw, if anything. */
  public void print(boolean failed, @Nullable Throwable thrown) {
    progress.erase();
    terminal.out().flush();
    progress.outputs().forEach(terminal.err()::println);
    progress.countedWarnings().forEach(log::count);
    log.warnings().forEach(terminal.err()::println);
    if (failed) {
      terminal.fail(diagnosis(thrown));
    }
    progress.forget();
    log.forget();
  }

  /** The first failure is the cause; a script that goes on after it may fail again as a result. */
  private String diagnosis(@Nullable Throwable thrown) {
    LocalFailures.awaitLog();
    Throwable ofTask = log.taskFailure();
    List<Thrown> ofJob = ofTask == null ? progress.firstFailure() : Thrown.chain(ofTask);
    if (!ofJob.isEmpty()) {
      return progress.places().ofJob(ofJob);
    }
    Throwable ofClient = thrown == null ? log.lastError() : thrown;
    return ofClient == null
        ? "the script failed. Run it with --verbose to see Pig's log."
        : StatementPlaces.ofPlanner(Thrown.chain(ofClient));
  }
}
