package dev.pigsmith.compare;

import dev.pigsmith.local.BundleJar;
import dev.pigsmith.local.ContainedGrunt;
import dev.pigsmith.local.plan.Place;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.apache.pig.tools.pigscript.parser.ParseException;
import org.jspecify.annotations.Nullable;

/** Runs the commands that the private files contain, and leaves out the others. */
final class SandboxedGrunt extends ContainedGrunt {
  private static final Set<String> BEYOND_FILES = Set.of("sh", "sql", "kill");

  /** Hadoop's options that would point {@code fs} at another file system. */
  private static final String OTHER_SETTINGS = "-(fs|conf|D.*)";

  private final String file;
  private final RecordingServer pig;
  private final Findings findings;

  SandboxedGrunt(String file, String text, RecordingServer pig, Findings findings) {
    super(text, pig);
    this.file = file;
    this.pig = pig;
    this.findings = findings;
  }

  private String place() {
    return new Place(file, token.beginLine, 0).toString();
  }

  private void leaveOut(String command) {
    findings.leftOut.add(place() + ": " + command);
  }

  @Override
  protected boolean permits(String command, List<String> arguments) {
    boolean isContained =
        !BEYOND_FILES.contains(command)
            && arguments.stream()
                .map(word -> word.replaceAll("^['\"]|['\"]$", ""))
                .allMatch(word -> pig.isLocal(word) && !word.matches(OTHER_SETTINGS));
    if (!isContained) {
      leaveOut(command + " " + String.join(" ", arguments));
    }
    return isContained;
  }

  @Override
  protected void readNested(String nested, String text) throws IOException {
    new SandboxedGrunt(nested, text, pig, findings).readAll();
  }

  @Override
  protected void processDump(@Nullable String alias) throws IOException {
    pig.parseAndBuild();
    boolean isLast = alias == null || alias.equals("@");
    pig.dump(place(), isLast ? pig.getLastRel() : String.valueOf(alias));
  }

  /** With the bundle, both sides would run Pigsmith's functions. */
  @Override
  protected void processRegister(String path, @Nullable String language, @Nullable String namespace)
      throws IOException, ParseException {
    if (!BundleJar.is(new File(path))) {
      super.processRegister(path, language, namespace);
    }
  }

  /** This and ILLUSTRATE can read another script, with Pig's own parser. */
  @Override
  protected void processExplain(
      String alias,
      String script,
      boolean isVerbose,
      String format,
      String target,
      List<String> parameters,
      List<String> files) {
    leaveOut("EXPLAIN");
  }

  @Override
  protected void processIllustrate(
      String alias, String script, String target, List<String> parameters, List<String> files) {
    leaveOut("ILLUSTRATE");
  }
}
