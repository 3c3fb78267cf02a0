package dev.pigsmith.cli;

import dev.pigsmith.udf.internal.Expression;
import dev.pigsmith.udf.internal.LocalFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.pig.ExecType;
import org.apache.pig.PigRunner;
import org.apache.pig.PigServer;
import org.apache.pig.impl.util.PropertiesUtil;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.ScriptState;

/** One run of real Pig, with its noise turned into a few lines. */
final class PigRun {
  private static final List<String> KEEP_OUR_LOG =
      List.of("-4", "dev/pigsmith/cli/log4j.properties");

  private final PigOptions options;
  private final Terminal terminal;

  private interface Work {
    int run(Map<String, String> settings, PigLog log) throws IOException;
  }

  PigRun(List<String> arguments, Terminal terminal) {
    this.options = new PigOptions(arguments);
    this.terminal = terminal;
  }

  int script() {
    if (!options.namesAScript()) {
      return terminal.fail(
          "run needs a script, or -e and statements. For Grunt, use: pigsmith shell");
    }
    return withPig(
        (settings, log) -> {
          Progress progress = new Progress(terminal, options);
          PigStats stats = PigRunner.run(options.forPig(settings, KEEP_OUR_LOG), progress);
          progress.erase();
          terminal.out().flush();
          progress.outputs().forEach(terminal.err()::println);
          progress.countedWarnings().forEach(log::count);
          log.warnings().forEach(terminal.err()::println);
          int status = statusOf(stats);
          if (status != PigRunner.ReturnCode.SUCCESS) {
            LocalFailures.awaitLog();
            progress.failures().forEach(log::addTaskFailure);
            String diagnosis = log.diagnose(Diagnosis.trace(stats.getErrorThrowable()));
            ScriptState script = ScriptState.get();
            terminal.fail(Places.locate(diagnosis, script == null ? null : script.getFileName()));
          }
          return status;
        });
  }

  /** The statistics of a control script in Jython or JavaScript have no return code. */
  private static int statusOf(PigStats stats) {
    if (stats.isEmbedded()) {
      return stats.isSuccessful() ? PigRunner.ReturnCode.SUCCESS : PigRunner.ReturnCode.FAILURE;
    }
    return stats.getReturnCode();
  }

  int shell() {
    return withPig(
        (settings, log) -> {
          log.onShellError(trace -> terminal.fail(log.diagnose(trace)));
          // With -v, Grunt logs the stack trace from which the cause is read.
          List<String> own = Stream.concat(KEEP_OUR_LOG.stream(), Stream.of("-v")).toList();
          PigStats stats = PigRunner.run(options.forPig(settings, own), null);
          if (stats.getReturnCode() != PigRunner.ReturnCode.SUCCESS) {
            terminal.fail(log.diagnose(Diagnosis.trace(stats.getErrorThrowable())));
          }
          return stats.getReturnCode();
        });
  }

  int expression(String text) {
    return withPig(
        (settings, log) -> {
          Properties properties = PropertiesUtil.loadDefaultProperties();
          properties.putAll(settings);
          try {
            terminal
                .out()
                .println(Expression.evaluate(new PigServer(ExecType.LOCAL, properties), text));
          } catch (IOException | RuntimeException e) {
            // The place would be one in the script that wraps the expression.
            return terminal.fail(Diagnosis.withoutPlace(log.diagnose(Diagnosis.trace(e))));
          }
          log.warnings().forEach(terminal.err()::println);
          return 0;
        });
  }

  private int withPig(Work work) {
    try (PigLog log = new PigLog(terminal, options.verbose())) {
      StandardStreams.install(terminal, options.verbose());
      Path scratch = Files.createTempDirectory("pigsmith");
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> FileUtil.fullyDelete(scratch.toFile())));
      if (!options.stock()) {
        OurNames.install();
      }
      return work.run(Settings.of(options, scratch), log);
    } catch (IOException e) {
      return terminal.fail(e.toString());
    }
  }
}
