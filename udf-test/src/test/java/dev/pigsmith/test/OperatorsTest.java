package dev.pigsmith.test;

import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.EvalFunc;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

public class OperatorsTest {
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
}
