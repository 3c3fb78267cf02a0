package dev.pigsmith.test;

import static dev.pigsmith.udf.Values.tuple;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.Samples.Mean;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

public class AggregatingBeforeTheSortTest {
  /** A mean that counts the states it is asked for. */
  public static final class Counted extends Mean {
    static final AtomicInteger STATES = new AtomicInteger();

    @Override
    public State start() {
      STATES.incrementAndGet();
      return super.start();
    }
  }

  public record Row(int k, int x) {}

  public record Result(int k, double mean) {}

  private static List<Row> rows(int count, int keys) {
    return IntStream.range(0, count).mapToObj(i -> new Row(i % keys, i)).toList();
  }

  private static PigScript means(List<Row> rows) {
    Counted.STATES.set(0);
    return PigScript.of(
            "b = FOREACH (GROUP a BY k) GENERATE group AS k, %s(a.x) AS mean;"
                .formatted(Samples.nameOf(Counted.class)))
        .input("a", "k:int, x:int", rows.stream().map(row -> tuple(row.k(), row.x())).toList());
  }

  /** With the most keys, the table gives way in the middle of the input. */
  @ParameterizedTest
  @ValueSource(ints = {1, 1_000, 55_000})
  void theAnswerIsTheSameForAnyNumberOfKeys(int keys) {
    List<Row> rows = rows(60_000, keys);
    Map<Integer, Double> expected = rows.stream().collect(groupingBy(Row::k, averagingInt(Row::x)));
    assertThat(means(rows).rows("b", Result.class))
        .hasSize(keys)
        .allMatch(result -> result.mean() == expected.get(result.k()));
  }

  @Test
  void aKeyHasOneStateInTheMapUnlessTheTableIsOff() {
    assertThat(means(rows(1_000, 2)).rows("b")).hasSize(2);
    assertThat(Counted.STATES).hasValueLessThan(20);
    assertThat(means(rows(1_000, 2)).set("pigsmith.operators", "false").rows("b")).hasSize(2);
    assertThat(Counted.STATES).hasValueGreaterThanOrEqualTo(1_000);
  }
}
