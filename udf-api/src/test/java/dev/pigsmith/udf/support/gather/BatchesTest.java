package dev.pigsmith.udf.support.gather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Failures that an empty batch does not share, on a clock that each call moves on. */
class BatchesTest {
  private final List<List<Integer>> calls = new ArrayList<>();

  /** The rows from 100 on fail. */
  private List<Answer> answers(long secondsPerCall) {
    Batches<Integer> batches =
        new Batches<>(
            1000,
            rows -> {
              calls.add(rows);
              if (rows.stream().anyMatch(n -> n >= 100)) {
                throw new IOException("timed out");
              }
              return new Answer.Known(
                  rows.stream().map(n -> new Answer.Known(n, null)).toList(), null);
            },
            failure -> false,
            (kind, text) -> {});
    batches.nanoTime = () -> TimeUnit.SECONDS.toNanos(secondsPerCall * calls.size());
    return IntStream.range(0, 1000).mapToObj(n -> batches.add(n, 1)).toList();
  }

  @Test
  void quickFailuresCostOneCallForEachRowAndRepeatNoSuccess() throws Throwable {
    List<Answer> answers = answers(0);
    assertThat(answers.get(99).await()).isEqualTo(99);
    assertThatThrownBy(answers.get(999)::await).hasMessage("timed out");
    assertThat(calls).hasSizeBetween(900, 950);
    assertThat(
            calls.stream()
                .filter(rows -> rows.stream().allMatch(n -> n < 100))
                .flatMap(List::stream))
        .doesNotHaveDuplicates();
  }

  @Test
  void slowFailuresEndTheTask() {
    assertThatThrownBy(answers(60).get(999)::await).hasMessageContaining("failed for 10 minutes");
    assertThat(calls).hasSizeLessThan(100);
  }
}
