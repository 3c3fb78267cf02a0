package dev.pigsmith.optimizer;

import static dev.pigsmith.udf.Values.tuple;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pigsmith.support.OldHabits;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiled statements and the loader of text, beside Pig's own operators. -Dseeds=n runs more. */
class CompiledStatementsTest {
  private static final String CUT = "lines are cut and cast only as far as they are used";
  private static final String TESTED = "the loader tests each line before it makes a row";

  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, Long.getLong("seeds", 3));
  }

  private String load(RandomExpressions random) throws IOException {
    Path file =
        Files.write(folder.resolve("in"), Stream.generate(random::line).limit(300).toList());
    return "%sa = LOAD '%s' AS (%s);\n"
        .formatted(OldHabits.DEFINITIONS, file, RandomExpressions.SCHEMA);
  }

  private static BothWays run(String script) {
    try {
      return BothWays.inOrder(() -> PigScript.of(script));
    } catch (AssertionError | RuntimeException e) {
      throw new AssertionError(script, e);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void expressionsGivePigsValuesAndWarnings(long seed) throws IOException {
    RandomExpressions random = new RandomExpressions(seed);
    String columns =
        IntStream.range(0, 40)
            .mapToObj(i -> random.any(1 + i % 3) + " AS c" + i)
            .collect(joining(", "));
    String flattened =
        List.of("", ", FLATTEN(g), FLATTEN(t)", ", FLATTEN(m)").get((int) (seed % 3));
    BothWays run =
        run(
            load(random)
                + "c = FILTER a BY %s OR i > 0;\nb = FOREACH c GENERATE %s%s;"
                    .formatted(random.condition(3), columns, flattened));
    assertThat(run.explanation())
        .contains("the FILTER is compiled", "b: the FOREACH is compiled", CUT);
    assertThat(run.rows()).isNotEmpty();
    assertThat(run.warnings())
        .containsKeys("FIELD_DISCARDED_TYPE_CONVERSION_FAILED", "ACCESSING_NON_EXISTENT_FIELD");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aLineThatTheLoaderPassesOverWouldHaveGivenNoRowAndNoWarning(long seed) throws IOException {
    RandomExpressions random = new RandomExpressions(seed);
    BothWays run =
        run(
            load(random)
                + "c = FILTER a BY %s;\nb = FOREACH c GENERATE d, u, s, l, i;"
                    .formatted(random.harmlessCondition(2)));
    assertThat(run.explanation()).contains(TESTED);
    assertThat(run.warnings()).containsKey("FIELD_DISCARDED_TYPE_CONVERSION_FAILED");
  }

  @Test
  void eachKindOfConditionMayBeAWholeFilter() throws IOException {
    List<String> conditions =
        List.of(
            "s MATCHES 'a.*'",
            "NOT s MATCHES t.y",
            "b",
            "NOT b",
            "i IN (1, 2)",
            "t == (1, 'a')",
            "m == ['b'#2]",
            "u == 1",
            "u == skipped",
            "IsEmpty(TOBAG(s))",
            "(boolean) u",
            "(i > 0 ? b : false)",
            "(bigdecimal) i > (bigdecimal) l",
            "ToDate(l) < ToDate(2L)",
            "g IS NULL",
            "(CASE i WHEN 1 THEN 2 ELSE i END) == 2");
    StringBuilder script = new StringBuilder(load(new RandomExpressions(0)));
    for (int i = 0; i < conditions.size(); i++) {
      script.append(
          "f%d = FOREACH (FILTER a BY %s) GENERATE %1$d, i;\n".formatted(i, conditions.get(i)));
    }
    script.append(
        IntStream.range(0, conditions.size())
            .mapToObj(i -> "f" + i)
            .collect(joining(", ", "b = UNION ", ";")));
    BothWays run = BothWays.inAnyOrder(() -> PigScript.of(script.toString()));
    assertThat(run.explanation()).doesNotContain("Pig runs the FILTER");
    assertThat(run.rows()).contains("(0,1)", "(2,1)", "(4,1)");
  }

  @Test
  void aTuplesFieldIsPigsWhenTheTupleIsNullShortOrNested() throws IOException {
    Path file = Files.writeString(folder.resolve("in"), "(1,(2,3),{(4)})\n(1,(2),{})\n(1,,)\n\n");
    BothWays run =
        run(
            """
            a = LOAD '%s' AS (t:(n, inner_:(), rows:{}));
            b = FOREACH a GENERATE t.n, t.inner_, t.inner_.$1, t.rows;
            """
                .formatted(file));
    assertThat(run.rows()).hasSize(4).contains("(bytes 1,(bytes 2,bytes 3),bytes 3,{(4)})");
    assertThat(run.warnings()).containsKey("ACCESSING_NON_EXISTENT_FIELD");
  }

  /** Tells whether one of Pig's operators has called it. */
  public static final class Caller extends EvalFunc {
    public record Answer(boolean isPigs) {}

    public Answer eval(int unused) {
      return new Answer(
          Stream.of(new Throwable().getStackTrace())
              .anyMatch(frame -> frame.getClassName().endsWith(".POUserFunc")));
    }
  }

  @Test
  void aCallIsCompiledUnderAFieldOfItsResult() {
    PigScript script =
        PigScript.of(
                "b = FOREACH a GENERATE %s(x).isPigs;"
                    .formatted(Caller.class.getName().replace("$", "\\$")))
            .input("a", "x:int", tuple(0));
    script.assertRows("b").are(false);
    script.set(Optimizer.SWITCH, "false").assertRows("b").are(true);
  }

  @Test
  void aConditionThatMayWarnIsLeftToTheFilter() throws IOException {
    BothWays run =
        run(
            load(new RandomExpressions(0))
                + "c = FILTER a BY l / i > 0; b = FOREACH c GENERATE i, l;");
    assertThat(run.explanation()).contains(CUT).doesNotContain(TESTED);
    assertThat(run.warnings()).containsKey("DIVIDE_BY_ZERO");
  }

  @Test
  void nestedStatementsAreCompiledInsidePigsForEach() throws IOException {
    String nested =
        """
        c = FILTER a BY g IS NOT NULL;
        b = FOREACH c {
          some = FILTER g BY x < y - 1 OR y == 4;
          ratios = FOREACH some GENERATE y / x;
          GENERATE i, ratios;
        };
        """;
    BothWays run = run(load(new RandomExpressions(1)) + nested);
    assertThat(run.explanation())
        .contains("some: the FILTER is compiled", "because it has nested statements");
    assertThat(run.warnings()).containsKey("DIVIDE_BY_ZERO");
  }

  @Test
  void numbersAreReadAsPigsCastReadsThemFromAnyFile() throws IOException {
    RandomExpressions random = new RandomExpressions(1);
    Path file = folder.resolve("in.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(
          new byte[] {
            (byte) 0xEF, (byte) 0xBB, (byte) 0xBF, '1', '|', '|', '|', (byte) 0xFF, '\n'
          });
      for (int i = 0; i < 3000; i++) {
        out.write(
            ((random.oddNumber() + "|").repeat(5) + random.pick("\n", "\r\n")).getBytes(UTF_8));
      }
    }
    // The last field is read in two ways, and so by the FOREACH.
    BothWays run =
        run(
            """
            a = LOAD '%s' USING PigStorage('|');
            b = FOREACH a GENERATE (int) $0, (long) $1, (double) $2, (chararray) $3, (int) $4 AS i, (double) $4 AS d, $5;
            """
                .formatted(file));
    assertThat(run.explanation()).contains(CUT);
    assertThat(run.rows()).hasSize(3001);
  }

  @Test
  void pigStorageKeepsWhatItDoesBesidesCutting() throws IOException {
    Files.writeString(folder.resolve("part"), "7\tx\n");
    String tagged =
        "a = LOAD '%s' USING PigStorage('\\t', '-tagFile'); b = FOREACH a GENERATE $0, (int) $1;";
    assertThat(run(tagged.formatted(folder)).explanation()).contains("because it has options");
    Files.writeString(folder.resolve(".pig_schema"), "{\"fields\":[{\"name\":\"n\",\"type\":15}]}");
    BothWays stored = run("a = LOAD '%s'; b = FOREACH a GENERATE n + 1;".formatted(folder));
    assertThat(stored.explanation()).contains("because they have a .pig_schema");
    assertThat(stored.rows()).containsExactly("(8L)");
  }

  @Test
  void aRemainderOfZeroFailsAsOnPig() {
    PigScript script = PigScript.of("b = FOREACH a GENERATE 1 % x;").input("a", "x:int", tuple(0));
    assertThatThrownBy(() -> script.rows("b")).hasMessageContaining("by zero");
  }
}
