package dev.pigsmith.hive;

import static dev.pigsmith.udf.Values.bag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.pigsmith.hive.internal.inpig.HiveFunction;
import dev.pigsmith.support.Slow;
import dev.pigsmith.test.Udf;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Calls each function in Hive's registry through the bridge, and compares with Hive itself. */
@Slow
class RegistrySweepTest {
  private static final int MOST_CALLS_EACH = 5;
  private static final String HIVE = System.getProperty("expected.hive");

  /** No value of Pig's has the type that these take. */
  private static final Set<String> TAKE_OTHER_TYPES =
      HIVE.startsWith("3") ? Set.of("extract_union", "to_epoch_milli") : Set.of("extract_union");

  /**
   * Estimates, sketches and the order of a shape's points vary with how rows are divided, in Hive
   * too.
   */
  private static final Pattern VARY =
      Pattern.compile("percentile_approx|ds_.*|compute_bit_vector_fm|st_aggr_.*");

  private static boolean runs(HiveFunction function) {
    return function.obstacle() == null && !TAKE_OTHER_TYPES.contains(function.name());
  }

  @TestFactory
  Stream<DynamicTest> eachFunctionGivesWhatHiveGives() {
    return HiveFunction.builtIns().stream()
        .filter(RegistrySweepTest::runs)
        .map(function -> dynamicTest(function.name(), () -> compare(function)));
  }

  @Test
  void theManualCountsThose() throws IOException {
    String manual = Files.readString(Path.of("../docs/hive.md"));
    List<HiveFunction> all = HiveFunction.builtIns();
    long running = all.stream().filter(RegistrySweepTest::runs).count();
    assertThat(manual.lines().filter(line -> line.startsWith("| " + HIVE)))
        .containsExactly("| " + HIVE + " | " + all.size() + " | " + running + " |");
  }

  private static void compare(HiveFunction function) throws IOException {
    String name = function.name();
    int compared = 0;
    for (List<Object> arguments : SampleCalls.of(function)) {
      Object expected;
      try {
        expected = DirectHive.evaluate(name, arguments);
      } catch (Exception | AssertionError notForThisFunction) {
        continue;
      }
      if (expected == null && !name.equals("assert_true")) {
        continue;
      }
      Object actual = DirectHive.comparable(throughTheBridge(function, arguments));
      if (name.equals("uuid")) {
        assertThat(UUID.fromString((String) actual))
            .isNotEqualTo(UUID.fromString((String) expected));
      } else {
        assertThat(actual).as("%s%s", name, arguments).isEqualTo(expected);
      }
      if (++compared == MOST_CALLS_EACH) {
        break;
      }
    }
    assertThat(compared).as("the calls to which %s gave a value", name).isPositive();
  }

  private static Object throughTheBridge(HiveFunction function, List<Object> arguments)
      throws IOException {
    if (function.name().equals("context_ngrams")) {
      // In the call, its constant array would be one more bag of rows.
      return onEveryPath(
          function,
          Udf.of(HiveUDAF.class, function.name(), "(null,{(\"a\"),(null)},2)"),
          arguments.get(0));
    }
    Object[] values = arguments.toArray();
    return switch (function.kind()) {
      case SCALAR -> Udf.of(HiveUDF.class, function.name()).call(values);
      case TABLE -> Udf.of(HiveUDTF.class, function.name()).call(values);
      case AGGREGATE -> onEveryPath(function, Udf.of(HiveUDAF.class, function.name()), values);
    };
  }

  /** Only the combiner's path turns partial results into bytes. */
  private static Object onEveryPath(HiveFunction function, Udf aggregate, Object... arguments)
      throws IOException {
    Object[] divided = arguments.clone();
    if (VARY.matcher(function.name()).matches()) {
      divided[0] = bag(((DataBag) arguments[0]).iterator().next());
    }
    aggregate.checkLaws(divided);
    return aggregate.call(arguments);
  }
}
