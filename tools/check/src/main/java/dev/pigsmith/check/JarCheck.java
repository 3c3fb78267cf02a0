package dev.pigsmith.check;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.pigsmith.check.inputs.Samples;
import dev.pigsmith.sandbox.SandboxProcess;
import java.io.File;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Checks every function in some jars. A function may hang, exit or run out of memory, so the work
 * is a {@link GuardedCheck}'s, and a new one goes on after the function that ended the last.
 *
 * @param libraries what the functions need, and is not itself checked
 * @param scripts whose DEFINEs give constructors their arguments
 * @param sampleFiles with a value on each line, for functions that take nothing generated
 * @param parameters of those scripts, as {@code name=value}
 */
public record JarCheck(
    List<File> jars,
    List<File> libraries,
    List<File> scripts,
    List<File> sampleFiles,
    List<String> parameters)
    implements Serializable {
  /** A sketch may be needed for a second function's result, which a third one takes. */
  private static final int MOST_ROUNDS = 3;

  /**
   * One pass over the functions.
   *
   * @param chosen the numbers of the functions to examine, or null for all
   */
  record Round(JarCheck check, @Nullable Set<Integer> chosen, List<Samples> samples)
      implements Serializable {}

  public CheckReport run() throws IOException {
    return run(System.getProperty("java.class.path"));
  }

  /** Checks the jar in other processes. The class path must have Pig and this class. */
  public CheckReport run(String classPath) throws IOException {
    Path scratch = Files.createTempDirectory("pigsmith-check").toRealPath();
    Thread cleanUp = new Thread(() -> FileUtils.deleteQuietly(scratch.toFile()));
    Runtime.getRuntime().addShutdownHook(cleanUp);
    List<Samples> given = new ArrayList<>();
    for (File file : sampleFiles) {
      given.addAll(Samples.read(file.toPath()));
    }
    List<Samples> samples = given;
    List<Finding> all = new ArrayList<>();
    Set<Integer> chosen = null;
    for (int round = 1; round <= MOST_ROUNDS; round++) {
      List<Finding> found =
          run(
              new Round(this, chosen, samples),
              Files.createDirectory(scratch.resolve("round" + round)),
              classPath);
      Set<String> examined = functions(found, Finding.Kind.BEGUN);
      all.removeIf(earlier -> examined.contains(earlier.function()));
      all.addAll(found);
      Set<String> unanswered = functions(found, Finding.Kind.UNANSWERED);
      unanswered.removeAll(functions(found, Finding.Kind.ANSWERED));
      unanswered.removeAll(functions(found, Finding.Kind.FAULT));
      chosen =
          texts(found, Finding.Kind.BEGUN, unanswered::contains)
              .map(Integer::valueOf)
              .collect(toSet());
      List<Samples> made =
          texts(found, Finding.Kind.MADE, function -> true)
              .distinct()
              .map(Samples::ofText)
              .toList();
      if (chosen.isEmpty() || made.isEmpty()) {
        break;
      }
      samples = Stream.concat(given.stream(), made.stream()).toList();
    }
    return new CheckReport(all);
  }

  private static Set<String> functions(List<Finding> found, Finding.Kind kind) {
    return found.stream()
        .filter(each -> each.kind() == kind)
        .map(Finding::function)
        .collect(toCollection(HashSet::new));
  }

  private static Stream<String> texts(
      List<Finding> found, Finding.Kind kind, Predicate<String> ofFunction) {
    return found.stream()
        .filter(each -> each.kind() == kind && ofFunction.test(each.function()))
        .map(Finding::text);
  }

  private static List<Finding> run(Round round, Path scratch, String classPath) throws IOException {
    List<Finding> findings = new ArrayList<>();
    while (true) {
      long begun = findings.stream().filter(each -> each.kind() == Finding.Kind.BEGUN).count();
      Path folder = Files.createDirectory(scratch.resolve("from" + begun));
      int status = start(round, folder, begun, classPath).onExit().join().exitValue();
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
        return findings;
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

  private static Process start(Round round, Path folder, long skipped, String classPath)
      throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(Files.newOutputStream(folder.resolve(GuardedCheck.REQUEST)))) {
      out.writeObject(round);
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
            "-Xmx1g",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:TieredStopAtLevel=1"));
    Process started =
        process.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
    started.getOutputStream().close();
    return started;
  }
}
