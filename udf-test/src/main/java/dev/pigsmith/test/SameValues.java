package dev.pigsmith.test;

import dev.pigsmith.check.laws.Likeness;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Whether two Pig values are the same: in class too, with bags in any order. */
public final class SameValues {
  public static final SameValues EXACT = new SameValues(Likeness.EXACT);

  private final Likeness likeness;

  private SameValues(Likeness likeness) {
    this.likeness = likeness;
  }

  /**
   * Lets floating-point values differ by rounding.
   *
   * @param negligible a difference that is rounding however near to zero the values are
   */
  public static SameValues upToRounding(double negligible) {
    return new SameValues(Likeness.upToRounding(negligible));
  }

  public boolean same(@Nullable Object a, @Nullable Object b) {
    return likeness.same(a, b);
  }

  /** Removes the first row that is like this one from the list, if there is one. */
  boolean removeOne(@Nullable Tuple row, List<Tuple> rows) {
    return likeness.removeOne(row, rows);
  }
}
