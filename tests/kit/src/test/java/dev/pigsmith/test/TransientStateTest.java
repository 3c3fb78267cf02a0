package dev.pigsmith.test;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.udf.Algebraic;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data in a transient field of a state gives one answer on every plan. */
public class TransientStateTest {
  public static final class Seen extends Algebraic<Seen.State> {
    public static final class State {
      final transient Set<String> seen = new HashSet<>();
      long offset;
    }

    public State start(long offset) {
      State state = new State();
      state.offset = offset;
      return state;
    }

    public void add(State state, String word, int n) {
      state.seen.add(word + n % 3);
    }

    public void merge(State into, State from) {
      into.seen.addAll(from.seen);
    }

    public long result(State state) {
      return state.offset + state.seen.size();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "pigsmith.operators, true, true",
    "pigsmith.operators, false, true",
    "pig.exec.mapPartAgg, true, true",
    "pig.exec.nocombiner, true, false"
  })
  void theRowsCrossInItsPlace(String setting, String value, boolean hasStages) {
    PigScript script =
        PigScript.of(
                Samples.define(Seen.class)
                    + "b = FOREACH (GROUP a BY n % 2) GENERATE Seen(100, a.(w, n)), Seen(0, a.w, a.n);")
            .set(setting, value)
            .input(
                "a",
                "w:chararray, n:int",
                IntStream.range(0, 3000).mapToObj(n -> tuple("w" + n % 5, n)).toList());
    assertThat(script.rows("b")).containsExactly(tuple(115L, 15L), tuple(115L, 15L));
    assertThat(script.warnings().toString().contains("the transient field seen"))
        .isEqualTo(hasStages);
  }
}
