package dev.pigsmith.engines.besidestock;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.engines.besidestock.Comparison.Verdict;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.pig.builtin.PigStorage;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Sets generated scripts beside stock Pig, and checks that they reach all of Pig Latin. It compares
 * the exit status, the files that are left, their rows, the order of those wherever Pig keeps one,
 * and the calls that plain functions received. Most scripts run with limits so low that each file
 * splits and each sort spills.
 *
 * <p>With {@code -Dscripts=10000 -Dtez.scripts=2000 -Dseed=0}, this is the long run. {@code
 * -Dpigsmith.home} names another build of the launcher.
 */
class BesideStockIT {
  private static final Map<Engine, Comparison> RUNS = new EnumMap<>(Engine.class);

  private static final String ONLY_ON_SPARK =
      "Only Spark plans it. The optimizer leaves Spark alone, and PlansIT runs scripts there.";

  /** The operators that no generated script reaches, and why. */
  private static final Map<String, String> LEFT_OUT =
      Map.ofEntries(
          entry("POBroadcastSpark", ONLY_ON_SPARK),
          entry("POFRJoinSpark", ONLY_ON_SPARK),
          entry("POGlobalRearrangeSpark", ONLY_ON_SPARK),
          entry("POJoinGroupSpark", ONLY_ON_SPARK),
          entry("POPoissonSampleSpark", ONLY_ON_SPARK),
          entry("POReduceBySpark", ONLY_ON_SPARK),
          entry("POSampleSortSpark", ONLY_ON_SPARK),
          entry("LOCube", "The parser replaces it with a FOREACH and a GROUP. Scripts have CUBE."));

  @BeforeAll
  static void runTheScripts() throws Exception {
    Path folder = Path.of("target/beside-stock");
    int seed = Integer.getInteger("seed", 0);
    RUNS.put(
        Engine.MAPREDUCE,
        Comparison.of(folder, Engine.MAPREDUCE, seed, Integer.getInteger("scripts", 116)));
    RUNS.put(
        Engine.TEZ, Comparison.of(folder, Engine.TEZ, seed, Integer.getInteger("tez.scripts", 72)));
    RUNS.forEach((engine, run) -> System.out.println(engine + ": " + run.verdicts));
  }

  @ParameterizedTest
  @EnumSource
  void eachScriptGivesWhatStockGives(Engine engine) {
    Comparison run = RUNS.get(engine);
    assertThat(run.differences).isEmpty();
    // A generator whose scripts fail would prove nothing.
    assertThat(run.verdicts.get(Verdict.SAME))
        .isGreaterThan(run.verdicts.values().stream().mapToInt(count -> count).sum() * 3 / 4);
  }

  @Test
  void theScriptsReachEachOperatorInPigsJar() throws Exception {
    Set<String> missed = PigsOperators.names();
    assertThat(missed).hasSizeGreaterThan(100);
    RUNS.values().forEach(run -> missed.removeAll(run.operators));
    assertThat(missed.stream().map(name -> name.substring(name.lastIndexOf('.') + 1)))
        .containsExactlyInAnyOrderElementsOf(LEFT_OUT.keySet());
  }

  @Test
  void theScriptsUseEachOptionOfPigStorage() throws Exception {
    Method valid = PigStorage.class.getDeclaredMethod("populateValidOptions");
    valid.setAccessible(true);
    Collection<?> options = ((Options) valid.invoke(new PigStorage())).getOptions();
    assertThat(options).isNotEmpty();
    String scripts = String.join("", RUNS.get(Engine.MAPREDUCE).scripts);
    for (Object option : options) {
      assertThat(scripts).containsPattern("'-" + ((Option) option).getOpt() + "[ ']");
    }
  }
}
