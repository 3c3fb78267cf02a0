package dev.pigsmith.engines.besidestock;

import dev.pigsmith.support.OldHabits;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes a script from a seed: one to three branches, each of a few steps and an output. */
final class Generator {
  private static final List<String> SETTINGS =
      List.of(
          "pig.exec.nocombiner=true",
          "pig.exec.nosecondarykey=true",
          "opt.accumulator=false",
          "opt.multiquery=false",
          "opt.fetch=false",
          "default_parallel=2",
          "pig.noSplitCombination=true");

  private final Script script;
  private final FileSteps files;
  private final List<UnaryOperator<Relation>> steps;

  private Generator(Script script) {
    this.script = script;
    files = new FileSteps(script);
    steps =
        Stream.of(
                new JoinSteps(script, this::newOrShared).all(),
                new OrderSteps(script).all(),
                new GroupSteps(script).all(),
                new RowSteps(script).all(),
                files.all())
            .flatMap(Collection::stream)
            .toList();
  }

  static Script script(int seed, Engine engine) {
    Script script = new Script(seed, engine);
    new Generator(script).write(seed);
    return script;
  }

  private void write(int seed) {
    if (script.oneIn(3)) {
      String[] setting = script.pick(SETTINGS).split("=", 2);
      script.settings.put(setting[0], setting[1]);
    }
    script.settings.forEach((name, value) -> script.add("SET %s '%s';", name, value));
    script.addTwins("", "REGISTER '$shared/functions.jar';");
    script.add("%s", OldHabits.DEFINITIONS + PlainCode.DEFINITIONS);

    // Consecutive seeds take the steps in turn, so that a short run has each.
    branch(files.load(), steps.get(seed % steps.size()));
    for (int more = 0; more < 2 && script.oneIn(4); more++) {
      branch(newOrShared(), script.pick(steps));
    }
    for (Relation unused : List.copyOf(script.shared)) {
      if (script.oneIn(2)) {
        files.output(unused);
      }
    }
  }

  private void branch(Relation first, UnaryOperator<Relation> wanted) {
    Relation rows = script.oneIn(3) ? step(first, script.pick(steps)) : first;
    rows = step(rows, wanted);
    for (int more = 0; more < 2 && script.oneIn(3); more++) {
      rows = step(rows, script.pick(steps));
    }
    files.output(script.oneIn(6) ? new OrderSteps(script).order(rows) : rows);
  }

  private Relation step(Relation rows, UnaryOperator<Relation> step) {
    Relation result = step.apply(rows);
    if (script.oneIn(8)) {
      // Pig may keep a relation in a file for its second reader.
      result = result.afterAFile();
      script.shared.add(result);
    }
    return result;
  }

  private Relation newOrShared() {
    return script.shared.isEmpty() || script.oneIn(2) ? files.load() : script.pick(script.shared);
  }
}
