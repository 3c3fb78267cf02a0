package dev.pigsmith.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pigsmith.engines.generated.GeneratedScripts;
import dev.pigsmith.support.ConformanceCase;
import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.builtin.PigStorage;
import org.apache.pig.impl.util.UDFContext;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * One answer on every plan and engine, for the functions that stock lacks. A generated script's
 * rows and warnings are set beside those of a run with every optimizer off. With {@code
 * -Dscripts=1000 -Dseed=5000}, this is the long run.
 */
class PlansIT {
  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> theConformanceCasesOfOtherEngines() throws IOException {
    return ConformanceCase.read("plans").stream()
        .filter(each -> !each.engine().equals("local"))
        .map(
            each ->
                dynamicTest(
                    each.id(),
                    () -> {
                      each.writeTo(folder);
                      each.check(
                          Outcome.ofLauncher(folder, "run", "-x", each.engine(), "case.pig"));
                    }));
  }

  /** With -Dscripts=2000 -Dseed=0, this is the long run. */
  @ParameterizedTest
  @CsvSource({
    "COMBINER/SMALL_TABLES/ACCUMULATOR/IN_MAP/STOCK, 50",
    "TEZ/STOCK_TEZ, 12",
    "SPARK, 12"
  })
  void generatedScriptsGiveThePlainAnswer(String settings, int quick) throws Exception {
    int count = Integer.getInteger("scripts", quick);
    String classPath =
        String.join(
            File.pathSeparator,
            Path.of("target/test-classes").toAbsolutePath().toString(),
            Project.root().resolve("tests/support/target/classes").toString(),
            Project.home().resolve("lib/first/pigsmith-cli.jar").toString(),
            Project.bundle().toString(),
            settings.equals("SPARK") ? ClassPaths.of("spark") : Project.stockClassPath());
    ProcessBuilder run =
        Project.java(
            folder,
            classPath,
            GeneratedScripts.class.getName(),
            System.getProperty("seed", "0"),
            String.valueOf(count),
            settings);
    assertThat(Outcome.of(ClassPaths.withLocalSpark(run)).lines())
        .last()
        .asString()
        .contains("same=");
  }

  /**
   * Each instance takes room in the UDFContext, which is being serialized when Spark's plan is
   * read.
   */
  public static final class Noting extends PigStorage {
    public Noting() {
      for (int i = 0; i < 50; i++) {
        UDFContext.getUDFContext()
            .getUDFProperties(Noting.class, new String[] {UUID.randomUUID().toString()});
      }
    }
  }

  @Test
  void onSparkALoaderMayUseTheUdfContextWheneverItIsMade() throws Exception {
    Files.writeString(folder.resolve("in"), "-3\n");
    String script =
        "REGISTER '%s'; a = LOAD 'in' USING %s() AS (n); b = FOREACH (GROUP a ALL) GENERATE SUM(a.n); DUMP b;"
            .formatted(Project.bundle(), Noting.class.getName());
    String classPath =
        ClassPaths.of("spark")
            + File.pathSeparator
            + Path.of("target/test-classes").toAbsolutePath();
    ProcessBuilder pig = Project.stockPig(folder, classPath, "-x", "spark_local", "-e", script);
    assertThat(Outcome.of(ClassPaths.withLocalSpark(pig)).lines()).containsExactly("(-3.0)");
  }

  @Test
  void onSparkEachPartitionHasItsOwnIdsAndDrawsAndEachBranchSeesTheSame() throws Exception {
    Files.write(folder.resolve("in"), IntStream.range(0, 400).mapToObj(String::valueOf).toList());
    Files.writeString(
        folder.resolve("ids.pig"),
        """
        REGISTER '%s';
        SET default_parallel 4;
        a = LOAD 'in' AS (n:long);
        r = FOREACH (GROUP a BY TOTUPLE(n)) GENERATE UniqueID() AS id, RANDOM() AS x, COUNT(a) AS n;
        SPLIT r INTO low IF x < 0.5, high OTHERWISE;
        u = UNION low, high;
        c = FOREACH (GROUP u ALL) { i = DISTINCT u.id; x = DISTINCT u.x; GENERATE SUM(u.n), COUNT(i), COUNT(x); };
        DUMP c;
        same = FOREACH a GENERATE n %% 3 AS n;
        same = FILTER same BY n == 2;
        same = LIMIT same 2;
        d = FOREACH (GROUP same BY TOTUPLE(n)) GENERATE group, COUNT(same);
        DUMP d;
        """
            .formatted(Project.bundle()));
    ProcessBuilder pig = Project.stockPig(folder, ClassPaths.of("spark"), "-x", "spark", "ids.pig");
    // The second key equals its group's partial count.
    assertThat(Outcome.of(ClassPaths.onFourSparkSlots(pig)).lines())
        .containsExactly("(400,400,400)", "((2),2)");
  }
}
