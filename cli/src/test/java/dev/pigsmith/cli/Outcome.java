package dev.pigsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.joda.time.DateTimeZone;

/** What one start of the launcher gave. */
record Outcome(int status, String out, String err) {
  /** Runs the launcher in this JVM, on a new thread so that Pig starts without earlier state. */
  static Outcome inThisJvm(String... arguments) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), false);
    FutureTask<Integer> run = new FutureTask<>(() -> Main.run(List.of(arguments), terminal));
    DateTimeZone zone = DateTimeZone.getDefault();
    PrintStream usualOut = System.out;
    PrintStream usualErr = System.err;
    try {
      new Thread(run, "launcher").start();
      return new Outcome(run.get(), out.toString(UTF_8), err.toString(UTF_8));
    } finally {
      DateTimeZone.setDefault(zone);
      System.setOut(usualOut);
      System.setErr(usualErr);
    }
  }

  /** Runs the launcher that the build has laid out, as a user would. For tests named *IT. */
  static Outcome ofLauncher(Path directory, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(launcher().toString()));
    command.addAll(List.of(arguments));
    return of(new ProcessBuilder(command).directory(directory.toFile()));
  }

  static Path launcher() {
    return project().resolve("cli/target/launcher/pigsmith/bin/pigsmith");
  }

  static Path project() {
    return Path.of(System.getProperty("basedir")).getParent();
  }

  static Outcome of(ProcessBuilder command) throws Exception {
    Path out = Files.createTempFile("out", ".txt");
    Path err = Files.createTempFile("err", ".txt");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      assertThat(process.waitFor(10, TimeUnit.MINUTES)).as("%s ends", command.command()).isTrue();
      return new Outcome(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  /** The lines of standard output, of a run that must have succeeded. */
  List<String> lines() {
    assertThat(status).as("the exit status, after: %s", err).isZero();
    return out.lines().toList();
  }

  /** Standard error, of a run that must have failed in a few lines. */
  String failure() {
    assertThat(status).as("the exit status, after: %s", out).isNotZero();
    assertThat(err.lines()).hasSizeLessThanOrEqualTo(25);
    return err;
  }
}
