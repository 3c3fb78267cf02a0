package dev.pigsmith.engines;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Jars;
import dev.pigsmith.support.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The functions that spill, on one group that is larger than the launcher's heap. */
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

  private static final String STATISTICS =
      """
      DEFINE w OVER('ORDER BY n', 'SUM(n) AS running');
      a = LOAD 'rows.tsv' AS (n:long);
      g = GROUP a ALL;
      b = FOREACH g GENERATE MEDIAN(a.n), COUNT_DISTINCT(a.n), SIZE(HISTOGRAM(a.n));
      DUMP b;
      c = FOREACH g GENERATE FLATTEN(w(a));
      correct = FILTER c BY running == n * (n + 1) / 2;
      d = FOREACH (GROUP correct ALL) GENERATE COUNT(correct);
      DUMP d;
      """;

  /** Spread runs before the sort, and Squares as an accumulator. */
  private static final String SCRIPT_AGGREGATES =
      """
      REGISTER 'f.js' USING javascript AS js;
      REGISTER 'f.py' USING jython AS jy;
      REGISTER 'f.py' USING streaming_python AS py;
      g = GROUP (LOAD 'rows.tsv' AS (n:int)) ALL;
      b = FOREACH g GENERATE js.Spread($1) AS js, jy.Spread($1) AS jy, py.Spread($1) AS py;
      DUMP b;
      c = FOREACH g GENERATE js.Squares($1) AS js, jy.Squares($1) AS jy, py.Squares($1) AS py;
      DUMP c;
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

  @Test
  void tenMillionRows() throws Exception {
    // 7919 has no factor in common with the count, so each number occurs once.
    Files.writeString(
        folder.resolve("rows.tsv"),
        LongStream.range(0, 10_000_000)
            .mapToObj(n -> n * 7919 % 10_000_000 + "\n")
            .collect(joining()));
    assertThat(launch(STATISTICS)).containsExactly("(4999999.5,10000000,10000000)", "(10000000)");
  }

  @Test
  void oneCallGivesTenMillionRowsAndAnotherReadsThem() throws Exception {
    String header = "import dev.pigsmith.udf.EvalFunc; import java.util.stream.*; ";
    Jars.build(
        folder.resolve("own.jar"),
        header
            + "public class Upto extends EvalFunc { public Stream<Long> eval(long n) { return LongStream.range(0, n).boxed(); } }",
        header
            + "public class Total extends EvalFunc { public long eval(Iterable<Long> all) { long sum = 0; for (long n : all) sum += n; return sum; } }");
    Files.writeString(folder.resolve("rows.tsv"), "10000000\n");
    assertThat(
            launch(
                "REGISTER own.jar; a = LOAD 'rows.tsv' AS (n:long); b = FOREACH a GENERATE Total(Upto(n)); DUMP b;"))
        .containsExactly("(49999995000000)");
  }

  @Test
  void tenMillionRowsThroughScripts() throws Exception {
    for (String script : List.of("f.js", "f.py")) {
      Files.write(folder.resolve(script), IOUtils.resourceToByteArray("/generated/" + script));
    }
    Files.writeString(folder.resolve("rows.tsv"), "1\n2\n".repeat(5_000_000));
    assertThat(launch(SCRIPT_AGGREGATES))
        .containsExactly(
            "(75000000000000,75000000000000,75000000000000)", "(25000000,25000000,25000000)");
  }

  private List<String> run(int rows, String type, IntFunction<String> value) throws Exception {
    List<String> lines = IntStream.range(0, rows).mapToObj(n -> n + "\t" + value.apply(n)).toList();
    Files.write(folder.resolve("rows.tsv"), lines);
    return launch(SCRIPT.formatted(type));
  }

  private List<String> launch(String script) throws Exception {
    Files.writeString(folder.resolve("sets.pig"), script);
    return Outcome.ofLauncher(Map.of("PIGSMITH_OPTS", "-Xmx256m"), folder, "run", "sets.pig")
        .lines();
  }
}
