package acme;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.PigScript;
import dev.pigsmith.udf.Batch;
import dev.pigsmith.udf.EvalFunc;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A window is computed ahead for a later batch only if its aggregates have no side effects. This is
 * outside our packages, whose functions count as built-ins.
 */
public class HostedEffectsTest {
  /** Gives each row the size of its batch. */
  public static final class BatchSize extends EvalFunc {
    @Batch(5)
    public List<Integer> eval(List<Long> values) {
      return values.stream().map(value -> values.size()).toList();
    }
  }

  /** An aggregate of which nothing is known. */
  public static final class Plain extends org.apache.pig.EvalFunc<Long> {
    @Override
    public Long exec(Tuple arguments) {
      return 1L;
    }
  }

  @ParameterizedTest
  @CsvSource({"COUNT, 5", "@Plain, 1"})
  void rowsAreGatheredOnlyBehindKnownAggregates(String aggregate, int batch) {
    String script =
        """
        DEFINE w OVER('ORDER BY n', '%s(n) AS z');
        c = FOREACH (GROUP a BY n) GENERATE FLATTEN(w(a));
        b = FOREACH c GENERATE @BatchSize(z);
        """
            .formatted(aggregate)
            .replace("@", HostedEffectsTest.class.getName() + "\\$");
    assertThat(
            PigScript.of(script)
                .input("a", "n:int", IntStream.range(0, 10).mapToObj(n -> tuple(n)).toList())
                .rows("b"))
        .hasSize(10)
        .containsOnly(tuple(batch));
  }
}
