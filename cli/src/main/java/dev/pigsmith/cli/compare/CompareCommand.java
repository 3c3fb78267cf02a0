package dev.pigsmith.cli.compare;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.cli.run.PigOptions;
import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.compare.ComparisonReport;
import dev.pigsmith.compare.Findings;
import dev.pigsmith.compare.RecordedRun;
import dev.pigsmith.sandbox.SandboxProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.ReversedLinesFileReader;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/**
 * The {@code compare} command: it starts each {@link SandboxedRun}, and then gives the {@link
 * ComparisonReport}.
 */
public final class CompareCommand {
  private final List<String> arguments;
  private final CompareOptions options;
  private final Terminal terminal;
  private final long now = System.currentTimeMillis();
  private volatile @Nullable Process running;

  public CompareCommand(List<String> arguments, Terminal terminal) {
    this.arguments = arguments;
    this.options = CompareOptions.of(arguments);
    this.terminal = terminal;
  }

  public int run() {
    try {
      Optional<String> problem = options.problem();
      if (problem.isPresent()) {
        throw new IOException(problem.get());
      }
      Path scratch = Files.createTempDirectory("pigsmith-compare").toRealPath();
      Runtime.getRuntime().addShutdownHook(new Thread(() -> cleanUp(scratch)));
      Findings stock = runOnce(RecordedRun.Kind.STOCK, scratch, "Running on stock's functions");
      Findings ours = runOnce(RecordedRun.Kind.OURS, scratch, "Running on Pigsmith's");
      Findings calls =
          ours.hasTwins()
              ? runOnce(RecordedRun.Kind.CALLS, scratch, "Trying each call on both")
              : ours;
      terminal.draw("Comparing the rows");
      ComparisonReport report = new ComparisonReport(stock, ours, calls, options.allowed());
      terminal.draw("");
      report.lines().forEach(terminal.out()::println);
      return report.status();
    } catch (IOException e) {
      terminal.draw("");
      terminal.fail(String.valueOf(e.getMessage()));
      return ComparisonReport.CANNOT_TELL;
    }
  }

  private void cleanUp(Path scratch) {
    Process child = running;
    if (child != null) {
      // Not forcibly, so that Hadoop takes its links out of the working directory.
      child.destroy();
      child.onExit().join();
    }
    FileUtil.fullyDelete(scratch.toFile(), true);
  }

  private Findings runOnce(RecordedRun.Kind kind, Path scratch, String progress)
      throws IOException {
    terminal.draw(progress);
    Path folder = Files.createDirectory(scratch.resolve(kind.name()));
    Path log = folder.resolve("log");
    List<String> given =
        new ArrayList<>(List.of(kind.name(), folder.toString(), String.valueOf(now)));
    given.addAll(arguments);
    ProcessBuilder builder =
        SandboxProcess.of(folder, SandboxedRun.class, given).redirectErrorStream(true);
    boolean isVerbose = new PigOptions(options.forRun()).verbose();
    Process child = (isVerbose ? builder : builder.redirectOutput(log.toFile())).start();
    running = child;
    child.getOutputStream().close();
    child.getInputStream().transferTo(terminal.err());
    int status = child.onExit().join().exitValue();
    Findings findings = Findings.read(folder);
    if (findings == null) {
      throw new IOException(
          "the run ended with status " + status + "." + (isVerbose ? "" : lastWords(log)));
    }
    if (findings.refusal() != null) {
      throw new IOException("compare stopped before any harm. " + findings.refusal());
    }
    FileUtil.fullyDelete(folder.resolve("files").toFile(), true);
    return findings;
  }

  private static String lastWords(Path log) throws IOException {
    try (ReversedLinesFileReader lines =
        ReversedLinesFileReader.builder().setPath(log).setCharset(UTF_8).get()) {
      return "\n" + lines.toString(5).stripTrailing();
    }
  }
}
