package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The functions on sets of rows, on one group that is larger than the launcher's heap. */
class SmallHeapIT {
  private static final String SCRIPT =
      """
      a = LOAD 'rows.tsv' AS (n:int, x:%s);
      g = GROUP a ALL;
      d = FOREACH g GENERATE SIZE(Distinct(a));
      DUMP d;
      b = FILTER a BY n >= 10;
      c = COGROUP a ALL, b ALL;
      e = FOREACH c GENERATE SIZE(Distinct(b)), SIZE(DIFF(b, a)), SIZE(SUBTRACT(a, b));
      DUMP e;
      """;

  @TempDir Path folder;

  @Test
  void wideRows() throws Exception {
    assertThat(run(99_000, "chararray", n -> "x".repeat(2_500) + n))
        .containsExactly("(99000)", "(98990,10,10)");
  }

  @Test
  void manyRows() throws Exception {
    assertThat(run(1_500_000, "int", n -> String.valueOf(-31 * n)))
        .containsExactly("(1500000)", "(1499990,10,10)");
  }

  private List<String> run(int rows, String type, IntFunction<String> value) throws Exception {
    List<String> lines = IntStream.range(0, rows).mapToObj(n -> n + "\t" + value.apply(n)).toList();
    Files.write(folder.resolve("rows.tsv"), lines);
    Files.writeString(folder.resolve("sets.pig"), SCRIPT.formatted(type));
    ProcessBuilder launcher = Project.command(folder, Project.launcher(), "run", "sets.pig");
    launcher.environment().put("PIGSMITH_OPTS", "-Xmx256m");
    return Outcome.of(launcher).lines();
  }
}
