package dev.pigsmith.cli.compare;

import dev.pigsmith.cli.run.PigOptions;
import dev.pigsmith.cli.run.PigRun;
import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.compare.RecordedRun;
import dev.pigsmith.local.jars.RegisteringThread;
import dev.pigsmith.sandbox.SandboxProcess;
import dev.pigsmith.udf.access.JdkZones;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.log4j.Logger;
import org.apache.log4j.varia.NullAppender;

/** The process in which the launcher makes one {@link RecordedRun}. */
public final class SandboxedRun {
  private SandboxedRun() {}

  /**
   * Runs one side of a comparison. The arguments are its kind, its folder, the time for the
   * script's clock, and then those of compare.
   */
  public static void main(String[] arguments) throws InterruptedException {
    SandboxProcess.endWithParent();
    RegisteringThread.runAndExit(
        () -> {
          try {
            return run(List.of(arguments));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
  }

  private static int run(List<String> given) throws IOException {
    Logger.getRootLogger().addAppender(new NullAppender());
    RecordedRun.Kind kind = RecordedRun.Kind.valueOf(given.get(0));
    CompareOptions options = CompareOptions.of(given.subList(3, given.size()));
    RecordedRun run =
        new RecordedRun(
            kind, Path.of(given.get(1)), Long.parseLong(given.get(2)), options.allowed());
    List<String> arguments = new ArrayList<>(run.begin());
    arguments.addAll(options.forRun());
    if (kind == RecordedRun.Kind.STOCK) {
      arguments.add(0, "--stock");
    } else {
      JdkZones.install();
    }
    List<String> work = new PigOptions(options.forRun()).work();
    String statements = String.join(" ", work.subList(1, work.size()));
    int status =
        new PigRun(arguments, new Terminal(System.out, System.err, false))
            .session(
                (pig, report) -> {
                  run.run(pig, options.script().orElse(""), statements, report::diagnosis);
                  return 0;
                });
    run.end(status == 0);
    return status;
  }
}
