package dev.pigsmith.builtin.aggregate;

import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.spi.Order;
import java.io.IOException;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/** What MAX_BY and MIN_BY share. */
abstract class ExtremeBy extends Algebraic<ExtremeBy.Leader<?>> {
  static final class Leader<T> {
    @Nullable Object key;
    @Nullable T value;
  }

  private final int direction;

  ExtremeBy(int direction) {
    this.direction = direction;
  }

  public <T> Leader<T> start() {
    return new Leader<>();
  }

  public <T, K> void add(Leader<T> leader, T value, K key) {
    int order = leader.key == null ? direction : Order.byValue(key, leader.key);
    if (direction * Integer.signum(order != 0 ? order : Order.total(value, leader.value)) > 0) {
      leader.key = key;
      leader.value = value;
    }
  }

  /** As bytes, 9 would be greater than 10. */
  public <T> void add(Leader<T> leader, T value, DataByteArray key) throws IOException {
    Double number = convert(1, 0, key, Double.class);
    if (number != null) {
      add(leader, value, number);
    }
  }

  public <T> void merge(Leader<T> into, Leader<T> from) {
    if (from.key != null && from.value != null) {
      add(into, from.value, from.key);
    }
  }

  public <T> @Nullable T result(Leader<T> leader) {
    return leader.value;
  }
}
