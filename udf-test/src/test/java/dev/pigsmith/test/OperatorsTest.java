package dev.pigsmith.test;

import static dev.pigsmith.udf.Values.tuple;
import static java.util.stream.Collectors.averagingInt;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.test.Samples.Mean;
import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

public class OperatorsTest {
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

  /** Has no merge, so its rows cross the shuffle in packs. */
  public static final class Lengths extends Accumulator<long[]> {
    public long[] start() {
      return new long[1];
    }

    public void add(long[] total, @Nullable String text) {
      total[0] += text == null ? 1000 : text.length();
    }

    public long result(long[] total) {
      return total[0];
    }
  }

  /** Packs fill up with one key, and give way with the most. */
  @ParameterizedTest
  @CsvSource({"1, k", "1000, '(k, k % 2)'", "55000, k"})
  void packedRowsGiveWhatPlainRowsDo(int keys, String key) {
    List<Tuple> rows =
        IntStream.range(0, 60_000)
            .mapToObj(
                i -> tuple("unread", i % 97 == 0 ? null : i % keys, i % 7 == 0 ? null : "é" + i, i))
            .toList();
    String script =
        "b = FOREACH (GROUP a BY %s) GENERATE group, %s(a.text);"
            .formatted(key, Samples.nameOf(Lengths.class));
    Supplier<PigScript> job =
        () -> PigScript.of(script).input("a", "u:chararray, k:int, text:chararray, x:int", rows);
    assertThat(job.get().rows("b").stream().map(Tuple::toString).sorted().toList())
        .hasSizeGreaterThanOrEqualTo(keys * 9 / 10)
        .isEqualTo(
            job.get().set("pigsmith.operators", "false").rows("b").stream()
                .map(Tuple::toString)
                .sorted()
                .toList());
  }

  /** Its states grow, so the table measures them, which saves and merges them on the way. */
  public static final class Different extends Algebraic<Different.Seen> {
    public static final class Seen {
      final Set<Integer> seen = new HashSet<>();
    }

    public Seen start() {
      return new Seen();
    }

    public void add(Seen state, int x) {
      state.seen.add(x);
    }

    public void merge(Seen state, Seen other) {
      state.seen.addAll(other.seen);
    }

    public int result(Seen state) {
      return state.seen.size();
    }
  }

  @Test
  void aGrowingStateLosesNothing() {
    String script =
        "b = FOREACH (GROUP a BY k) GENERATE %s(a.x);".formatted(Samples.nameOf(Different.class));
    List<Tuple> rows = IntStream.range(0, 60_000).mapToObj(i -> tuple(i % 2, i % 20_000)).toList();
    assertThat(PigScript.of(script).input("a", "k:int, x:int", rows).rows("b"))
        .containsExactly(tuple(10_000), tuple(10_000));
  }

  @Test
  void numbersAreReadAsPigsCastReadsThem(@TempDir Path folder) throws IOException {
    Random random = new Random(1);
    List<String> lines =
        new ArrayList<>(List.of("", "-", ".", "-.", "-0", "-0.0", "2147483648", "-2147483648"));
    for (int i = 0; i < 3000; i++) {
      String alphabet = i % 4 == 0 ? "0123456789..--+ eL" : "01234567890123456789.";
      StringBuilder text = new StringBuilder(random.nextInt(3) == 0 ? "-" : "");
      random
          .ints(1 + random.nextInt(18), 0, alphabet.length())
          .forEach(at -> text.append(alphabet.charAt(at)));
      lines.add(text.toString());
    }
    String script =
        "a = LOAD '%s' AS (x); b = FOREACH a GENERATE (int) x AS i, (long) x AS l, (double) x AS d, (chararray) x AS c, %s(x);"
            .formatted(Files.write(folder.resolve("in"), lines), Samples.nameOf(Length.class));
    assertThat(PigScript.of(script).rows("b"))
        .hasSameSizeAs(lines)
        .isEqualTo(PigScript.of(script).set("pigsmith.operators", "false").rows("b"));
  }

  public static final class Length extends EvalFunc {
    public int eval(String text) {
      return text.length();
    }
  }

  @Test
  void aKeyHasOneStateInTheMapUnlessTheTableIsOff() {
    assertThat(means(rows(1_000, 2)).rows("b")).hasSize(2);
    assertThat(Counted.STATES).hasValueLessThan(20);
    assertThat(means(rows(1_000, 2)).set("pigsmith.operators", "false").rows("b")).hasSize(2);
    assertThat(Counted.STATES).hasValueGreaterThanOrEqualTo(1_000);
  }
}
