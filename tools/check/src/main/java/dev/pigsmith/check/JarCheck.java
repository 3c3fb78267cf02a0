package dev.pigsmith.check;

import dev.pigsmith.sandbox.SandboxProcess;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;

/**
 * Checks every function in some jars. A function may hang, exit or run out of memory, so the work
 * is a {@link GuardedCheck}'s, and a new one goes on after the function that ended the last.
 *
 * @param libraries what the functions need, and is not itself checked
 * @param scripts whose DEFINEs give constructors their arguments
 * @param parameters of those scripts, as {@code name=value}
 */
public record JarCheck(
    List<File> jars, List<File> libraries, List<File> scripts, List<String> parameters)
    implements Serializable {

  public CheckReport run() throws IOException {
    return run(System.getProperty("java.class.path"));
  }

  /** Checks the jar in other processes. The class path must have Pig and this class. */
  public CheckReport run(String classPath) throws IOException {
    Path scratch = Files.createTempDirectory("pigsmith-check").toRealPath();
    Thread cleanUp = new Thread(() -> FileUtils.deleteQuietly(scratch.toFile()));
    Runtime.getRuntime().addShutdownHook(cleanUp);
    List<Finding> findings = new ArrayList<>();
    while (true) {
      long begun = findings.stream().filter(each -> each.kind() == Finding.Kind.BEGUN).count();
      Path folder = Files.createDirectory(scratch.resolve("from" + begun));
      int status = start(folder, begun, classPath).onExit().join().exitValue();
      Path file = folder.resolve(GuardedCheck.FINDINGS);
      List<Finding> more =
          Files.exists(file)
              ? Files.readAllLines(file).stream().map(Finding::ofLine).toList()
              : List.of();
      if (more.isEmpty()) {
        throw new IOException(
            "the check ended with status "
                + status
                + ".\n"
                + Files.readString(folder.resolve("log")).strip());
      }
      findings.addAll(more);
      Finding last = more.get(more.size() - 1);
      if (last.kind() == Finding.Kind.REFUSED) {
        throw new IOException(last.text());
      }
      if (last.kind() == Finding.Kind.FINISHED) {
        return new CheckReport(findings);
      }
      if (status != GuardedCheck.GAVE_UP) {
        findings.add(
            new Finding(
                Finding.Kind.UNCHECKED,
                last.function(),
                "It ended the process, with status " + status + "."));
      }
    }
  }

  private Process start(Path folder, long skipped, String classPath) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(folder.resolve(GuardedCheck.REQUEST)))) {
      out.writeObject(this);
    }
    ProcessBuilder process =
        SandboxProcess.of(
            folder, GuardedCheck.class, List.of(folder.toString(), String.valueOf(skipped)));
    List<String> command = process.command();
    command.set(command.lastIndexOf("-cp") + 1, classPath);
    // The guard does not see a name being looked up, and a generated text may pass for a host's.
    Path hosts = Files.writeString(folder.resolve("hosts"), "127.0.0.1 localhost\n");
    command.addAll(
        1,
        List.of(
            "-Djdk.net.hosts.file=" + hosts,
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:TieredStopAtLevel=1"));
    Process started =
        process.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
    started.getOutputStream().close();
    return started;
  }
}
