package dev.pigsmith.cli.compare;

import dev.pigsmith.cli.run.PigOptions;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.pig.scripting.ScriptEngine;

/** The arguments of compare: what the user allows, and those that {@code run} would take. */
record CompareOptions(List<String> allowed, List<String> forRun) {
  private static final String ALLOW = "--allow=";

  static CompareOptions of(List<String> arguments) {
    return new CompareOptions(
        arguments.stream()
            .filter(each -> each.startsWith(ALLOW))
            .flatMap(each -> Stream.of(each.substring(ALLOW.length()).split(",", -1)))
            .filter(each -> !each.isEmpty())
            .toList(),
        arguments.stream().filter(each -> !each.startsWith(ALLOW)).toList());
  }

  /** Empty for statements on the command line. */
  Optional<String> script() {
    List<String> work = new PigOptions(forRun).work();
    return work.stream()
        .skip(work.get(0).matches("-f(ile)?") ? 1 : 0)
        .findFirst()
        .filter(name -> !name.startsWith("-"));
  }

  /** Why these arguments cannot be compared, if they cannot. */
  Optional<String> problem() throws IOException {
    PigOptions pig = new PigOptions(forRun);
    if (pig.work().isEmpty() || (script().isEmpty() && !pig.work().get(0).matches("-e(xecute)?"))) {
      return Optional.of("compare needs a script, or -e and statements.");
    }
    if (!pig.isLocal()) {
      return Optional.of(
          "compare runs with -x local or -x tez_local, where it can contain what a script writes.");
    }
    if (pig.stock() || pig.profile() || pig.has("-(c|check|r|dryrun|g|embedded|-.*)")) {
      return Optional.of(
          "compare takes --allow=WHAT, --verbose and Pig's options, but not -c, -r or -g.");
    }
    if (script().isPresent() && !new File(script().get()).isFile()) {
      return Optional.of("there is no script " + script().get() + ".");
    }
    return script().isPresent() && ScriptEngine.getSupportedScriptLang(script().get()) != null
        ? Optional.of("compare takes Pig Latin, and not a control script in another language.")
        : Optional.empty();
  }
}
