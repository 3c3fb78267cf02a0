package dev.pigsmith.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** What one run of a program gave. */
public record Outcome(int status, String out, String err) {
  private static final int MOST_ERROR_LINES = 25;
  private static final int MOST_MINUTES = 15;

  /** Runs the launcher that the build has laid out, as a user would. For tests named *IT. */
  public static Outcome ofLauncher(Path directory, String... arguments)
      throws IOException, InterruptedException {
    return ofLauncher(Map.of(), directory, arguments);
  }

  public static Outcome ofLauncher(
      Map<String, String> environment, Path directory, String... arguments)
      throws IOException, InterruptedException {
    ProcessBuilder launcher = Project.command(directory, Project.launcher(), arguments);
    launcher.environment().putAll(environment);
    return of(launcher);
  }

  public static Outcome of(ProcessBuilder command) throws IOException, InterruptedException {
    Path out = Files.createTempFile("out", ".txt");
    Path err = Files.createTempFile("err", ".txt");
    Process process = command.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    try {
      process.getOutputStream().close();
      if (!process.waitFor(MOST_MINUTES, TimeUnit.MINUTES)) {
        throw new AssertionError(command.command() + " does not end. It said: " + read(err));
      }
      return new Outcome(process.exitValue(), read(out), read(err));
    } finally {
      process.destroyForcibly();
      Files.delete(out);
      Files.delete(err);
    }
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  /** The lines of standard output, of a run that must have succeeded. */
  public List<String> lines() {
    if (status != 0) {
      throw new AssertionError("The exit status is " + status + ", after:\n" + out + err);
    }
    return out.lines().toList();
  }

  /** Standard error, of a run that must have failed in a few lines. */
  public String failure() {
    if (status == 0 || err.lines().count() > MOST_ERROR_LINES) {
      throw new AssertionError(
          "Expected a short failure, not the status " + status + " after:\n" + out + err);
    }
    return err;
  }
}
