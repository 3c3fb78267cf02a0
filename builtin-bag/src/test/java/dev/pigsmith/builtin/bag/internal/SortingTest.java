package dev.pigsmith.builtin.bag.internal;

import static dev.pigsmith.test.Rows.column;
import static dev.pigsmith.test.Rows.map;
import static dev.pigsmith.udf.Values.tuple;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.udf.spi.Keys;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortingTest {
  /** No run, a few, and more than are merged at once. */
  @ParameterizedTest
  @ValueSource(longs = {1_000_000, 50_000, 2_000})
  void rowsComeInOrderHoweverManySpill(long mostBytes) {
    List<Tuple> rows = new Random(1).ints(3_000, 0, 1_000).mapToObj(n -> tuple(n)).toList();
    SpillingSort sort = new SpillingSort(Order::total, mostBytes);
    rows.forEach(sort::add);
    for (int reading = 0; reading < 2; reading++) {
      assertThat(sort).containsExactlyElementsOf(rows.stream().sorted().toList());
    }
  }

  /** The least size makes so many runs that merged ones are merged again. */
  @ParameterizedTest
  @ValueSource(longs = {1_000_000, 50_000, 2_000, 1})
  void equalRowsKeepTheirOrder(long mostBytes) {
    Random random = new Random(2);
    List<Tuple> rows =
        IntStream.range(0, 1_200).mapToObj(i -> tuple(random.nextInt(5), i)).toList();
    Comparator<Tuple> byKey = Comparator.comparing(row -> (Integer) row.getAll().get(0));
    SpillingSort sort = new SpillingSort(byKey, mostBytes);
    rows.forEach(sort::add);
    assertThat(sort).containsExactlyElementsOf(rows.stream().sorted(byKey).toList());
  }

  @Test
  void theSortAndTheHashTableFindTheSameValuesEqual() throws IOException {
    List<Object> values =
        Arrays.asList(
            null,
            0,
            0L,
            0.0,
            -0.0,
            -0f,
            1,
            1f,
            0.1,
            0.1f,
            new BigDecimal("0.10"),
            Double.NaN,
            Float.NaN,
            0x1p60,
            1L << 60,
            BigDecimal.valueOf(0x1p60),
            1e20,
            BigInteger.TEN.pow(20),
            "1",
            DateTime.parse("2020-01-01T00:00Z"),
            DateTime.parse("2020-01-01T01:00+01:00"),
            tuple(1),
            tuple(1L),
            column(1, 2),
            column(2.0, 1L),
            column(1, 1),
            map("k", 1),
            map("k", 1.0),
            map("j", 1));
    for (Object a : values) {
      for (Object b : values) {
        assertThat(Order.byValue(a, b) == 0)
            .as("%s and %s", a, b)
            .isEqualTo(Objects.equals(Keys.of(a), Keys.of(b)));
      }
    }
  }
}
