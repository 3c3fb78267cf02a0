package dev.pigsmith.compare;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RowDiffTest {
  @TempDir Path folder;

  private String written(List<Tuple> rows) throws IOException {
    String place = Files.createTempDirectory(folder, "rows").toString();
    try (RowFiles.Writer out = new RowFiles.Writer(place, "task")) {
      for (Tuple row : rows) {
        out.write(row);
      }
    }
    return place;
  }

  private boolean same(Tuple a, Tuple b) throws IOException {
    return new RowDiff(written(List.of(a)), written(List.of(b))).isEmpty();
  }

  @Test
  void valuesAreTheSameIfAFileWouldShowThemAlike() throws IOException {
    assertThat(same(tuple(1, "é", 0.1f), tuple(1L, new DataByteArray("é"), 0.1))).isTrue();
    assertThat(same(tuple(bag(tuple(1), tuple(2))), tuple(bag(tuple(2), tuple(1))))).isTrue();
    assertThat(same(tuple(0.1 + 0.2 - 0.3, Double.NaN), tuple(0.0, Double.NaN))).isTrue();
    assertThat(same(tuple(3), tuple(3.0))).isFalse();
    assertThat(same(tuple(0.3), tuple(0.3000001))).isFalse();
    assertThat(same(tuple(1e300), tuple(Double.POSITIVE_INFINITY))).isFalse();
    assertThat(same(tuple("a", ""), tuple("a", null))).isFalse();
    assertThat(same(tuple("ab", "c"), tuple("a", "bc"))).isFalse();
    assertThat(same(tuple(bag(tuple(1), tuple(1))), tuple(bag(tuple(1))))).isFalse();
  }

  @Test
  void aBagInAnotherOrderMatchesAndIsCounted() throws IOException {
    Tuple up = tuple(1, bag(tuple(1), tuple(2), tuple(2)));
    Tuple down = tuple(1, bag(tuple(2), tuple(2), tuple(1)));
    RowDiff diff =
        new RowDiff(
            written(List.of(up, up, down, tuple(bag(up)))),
            written(List.of(down, down, up, tuple(bag(down)))));
    assertThat(diff.isEmpty()).isTrue();
    assertThat(diff.reordered).isEqualTo(2);
    assertThat(diff.rounded).isZero();
  }

  @Test
  void exactlyTheAddedRowsAreFoundWhateverTheOrderAndTheRounding() throws IOException {
    Random random = new Random(1);
    List<Tuple> stock = new ArrayList<>();
    List<Tuple> ours = new ArrayList<>();
    for (int i = 0; i < 5000; i++) {
      int key = random.nextInt(5);
      double x = random.nextInt(9) / 10.0;
      double y = random.nextInt(50) / 10.0;
      stock.add(tuple(key, x, y));
      ours.add(tuple(key, x * (1 + random.nextGaussian() * 1e-14), Math.nextUp(y)));
    }
    stock.add(stock.get(0));
    Collections.addAll(ours, tuple(1, 0.55, 1.0), tuple(9, 0.1, 0.1));
    Collections.shuffle(ours, random);
    RowDiff diff = new RowDiff(written(stock), written(ours));
    assertThat(diff.stock.examples).containsExactly(stock.get(0));
    assertThat(diff.ours.examples).containsExactly(tuple(1, 0.55, 1.0), tuple(9, 0.1, 0.1));
    assertThat(diff.rounded).isEqualTo(5000);
  }
}
