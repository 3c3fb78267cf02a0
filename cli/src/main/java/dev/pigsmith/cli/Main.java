package dev.pigsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.cli.run.PigRun;
import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.local.jars.RegisteringThread;
import dev.pigsmith.udf.access.JdkZones;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;
import org.apache.log4j.Logger;
import org.apache.log4j.varia.NullAppender;
import picocli.CommandLine;

/** The entry point of {@code bin/pigsmith}. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws InterruptedException {
    JdkZones.install();

    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Terminal terminal = new Terminal(out, err, Boolean.getBoolean("pigsmith.terminal"));
    RegisteringThread.runAndExit(() -> run(List.of(arguments), terminal));
  }

  static int run(List<String> arguments, Terminal terminal) {
    int status = dispatch(arguments, terminal);
    // This flushes the stream, which keeps quiet about its failures until it is asked.
    if (terminal.out().checkError()) {
      int failure =
          terminal.fail(
              "the output is incomplete: standard output is closed, or its disk is full.");
      return status == 0 ? failure : status;
    }
    return status;
  }

  private static int dispatch(List<String> arguments, Terminal terminal) {
    // Pig parses these options itself, and a script should not wait for picocli to load.
    if (arguments.size() > 1 && arguments.get(0).equals("run") && !arguments.contains("--help")) {
      return new PigRun(arguments.subList(1, arguments.size()), terminal).script();
    }
    // Without any appender, log4j would complain when Hadoop or Hive starts.
    Logger.getRootLogger().addAppender(new NullAppender());
    return new CommandLine(new Commands(terminal))
        .setOut(new PrintWriter(terminal.out(), true, UTF_8))
        .setErr(new PrintWriter(terminal.err(), true, UTF_8))
        .setExpandAtFiles(false)
        .setUnmatchedOptionsArePositionalParams(true)
        .execute(arguments.toArray(String[]::new));
  }
}
