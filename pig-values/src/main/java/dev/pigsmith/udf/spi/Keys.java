package dev.pigsmith.udf.spi;

import dev.pigsmith.udf.data.Bags;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Makes hash keys that are equal when Pig's == says that their values are. */
public final class Keys {
  private Keys() {}

  public static @Nullable Object of(@Nullable Object value) throws IOException {
    if (value == null || value instanceof String || value instanceof Long) {
      return value;
    }
    return value instanceof Integer ? (Object) ((Integer) value).longValue() : ofOthers(value);
  }

  /** Equal for equal rows, and found without building a key. */
  public static int hash(Tuple row) throws IOException {
    int hash = 0;
    for (int i = 0; i < row.size(); i++) {
      // With a list's multiplier of 31, pairs of small numbers would crowd together.
      hash = hash * 0x9E3779B9 + Objects.hashCode(of(row.get(i)));
    }
    return hash;
  }

  private static List<@Nullable Object> ofFields(Tuple tuple) throws IOException {
    List<@Nullable Object> keys = new ArrayList<>(tuple.size());
    for (int i = 0; i < tuple.size(); i++) {
      keys.add(of(tuple.get(i)));
    }
    return keys;
  }

  /** Apart, so that the common cases are small enough to inline. */
  private static @Nullable Object ofOthers(Object value) throws IOException {
    if (value instanceof Number) {
      return ofNumber((Number) value);
    }
    if (value instanceof DateTime) {
      return ((DateTime) value).toInstant();
    }
    if (value instanceof Tuple) {
      return ofFields((Tuple) value);
    }
    Map<@Nullable Object, @Nullable Object> members = new HashMap<>();
    if (value instanceof DataBag) {
      for (Tuple row : Bags.rows((DataBag) value)) {
        members.merge(of(row), 1, (a, b) -> (Integer) a + 1);
      }
    } else if (value instanceof Map) {
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        members.put(entry.getKey(), of(entry.getValue()));
      }
    } else {
      return value;
    }
    return members;
  }

  /** The first of long, double and bigdecimal that holds the number. */
  public static Number ofNumber(Number number) {
    if (number instanceof Integer) {
      return number.longValue();
    }
    double near = number.doubleValue();
    if (number instanceof Double || number instanceof Float) {
      boolean whole = Math.abs(near) < 0x1p63 && Double.compare(near, (double) (long) near) == 0;
      return whole ? (Number) (long) near : (Number) near;
    }
    Number whole = near == Math.rint(near) ? Numbers.convert(number, PigType.LONG) : null;
    if (whole != null) {
      return whole;
    }
    BigDecimal exact = Numbers.toDecimal(number);
    return Double.isFinite(near) && BigDecimal.valueOf(near).compareTo(exact) == 0
        ? (Number) near
        : exact.stripTrailingZeros();
  }
}
