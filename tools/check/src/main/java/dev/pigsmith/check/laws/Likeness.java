package dev.pigsmith.check.laws;

import dev.pigsmith.udf.Values;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Whether two Pig values are the same: in class too, with bags in any order. */
public final class Likeness {
  public static final Likeness EXACT = new Likeness((a, b) -> false);

  private static final double DOUBLE_ROUNDING = 1e-9;
  private static final double FLOAT_ROUNDING = 1e-4;

  /** For two unequal numbers of one class. */
  private final BiPredicate<Number, Number> areNear;

  private Likeness(BiPredicate<Number, Number> areNear) {
    this.areNear = areNear;
  }

  /**
   * Returns a likeness that allows for rounding. A difference of up to {@code negligible} counts as
   * that, however near to zero the values are.
   */
  public static Likeness upToRounding(double negligible) {
    return new Likeness(
        (a, b) -> {
          double size = Math.min(Math.abs(a.doubleValue()), Math.abs(b.doubleValue()));
          double relative = a instanceof Float ? FLOAT_ROUNDING : DOUBLE_ROUNDING;
          return (a instanceof Double || a instanceof Float)
              && within(Math.max(negligible, relative * size), a, b);
        });
  }

  /** Allows also what {@link dev.pigsmith.udf.Approximate} says, for these numbers in the input. */
  Likeness orApproximately(double tolerance, DoubleSummaryStatistics input) {
    return new Likeness(
        areNear.or(
            (a, b) -> {
              double least = Math.min(a.doubleValue(), b.doubleValue());
              double most = Math.max(a.doubleValue(), b.doubleValue());
              boolean inRange = least >= input.getMin() && most <= input.getMax();
              double size =
                  Math.max(Math.max(most, -least), inRange ? input.getMax() - input.getMin() : 0);
              return tolerance > 0 && within(tolerance * size, a, b);
            }));
  }

  private static boolean within(double allowed, Number a, Number b) {
    double difference = Math.abs(a.doubleValue() - b.doubleValue());
    return Double.isFinite(difference) && difference <= allowed;
  }

  public boolean same(@Nullable Object a, @Nullable Object b) {
    if (a instanceof Tuple x && b instanceof Tuple y) {
      return x.size() == y.size()
          && IntStream.range(0, x.size()).allMatch(i -> same(x.getAll().get(i), y.getAll().get(i)));
    }
    if (a instanceof DataBag x && b instanceof DataBag y) {
      return sameRows(x, y);
    }
    if (a instanceof Map<?, ?> x && b instanceof Map<?, ?> y) {
      return x.keySet().equals(y.keySet())
          && x.keySet().stream().allMatch(key -> same(x.get(key), y.get(key)));
    }
    if (a instanceof DateTime x && b instanceof DateTime y) {
      // The shuffle keeps a datetime's offset in minutes, but not the name of its zone.
      return x.isEqual(y) && x.toString("Z").equals(y.toString("Z"));
    }
    if (a instanceof Number x && b instanceof Number y && x.getClass() == y.getClass()) {
      return a.equals(b) || areNear.test(x, y);
    }
    return Objects.equals(a, b);
  }

  private boolean sameRows(DataBag a, DataBag b) {
    List<@Nullable Tuple> unmatched = new ArrayList<>();
    Values.rows(b).forEach(unmatched::add);
    for (Tuple row : Values.rows(a)) {
      if (!removeOne(row, unmatched)) {
        return false;
      }
    }
    return unmatched.isEmpty();
  }

  /** Removes the first row that is like this one from the list, if there is one. */
  public boolean removeOne(@Nullable Tuple row, List<? extends @Nullable Tuple> rows) {
    for (int i = 0; i < rows.size(); i++) {
      if (same(row, rows.get(i))) {
        rows.remove(i);
        return true;
      }
    }
    return false;
  }
}
