package dev.pigsmith.udf.values;

import dev.pigsmith.udf.spi.PigType;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the type that holds the numbers of two others, from {@link PigType}'s one table of
 * conversions.
 */
public final class Widening {
  private Widening() {}

  /**
   * Returns the narrowest type to which both widen, or null. As in Pig's arithmetic, a long may
   * become a double.
   */
  public static @Nullable PigType common(PigType a, PigType b) {
    return narrowest(type -> widens(a, type) && widens(b, type));
  }

  /** Returns the narrowest type that holds every value of both unchanged, or null. */
  public static @Nullable PigType commonWithoutLoss(PigType a, PigType b) {
    return narrowest(type -> holds(type, a) && holds(type, b));
  }

  /**
   * Whether one type holds every value of another. A double rounds a long, and a bigdecimal has no
   * NaN.
   */
  public static boolean holds(PigType wide, PigType narrow) {
    boolean isFloating = narrow == PigType.FLOAT || narrow == PigType.DOUBLE;
    return widens(narrow, wide)
        && !(narrow == PigType.LONG && wide == PigType.DOUBLE)
        && !(isFloating && wide == PigType.BIGDECIMAL);
  }

  private static boolean widens(PigType from, PigType to) {
    return from == to
        || (from.isNumeric()
            && to.isNumeric()
            && from.compareTo(to) < 0
            && from.costTo(to) < PigType.IMPOSSIBLE);
  }

  private static @Nullable PigType narrowest(Predicate<PigType> fits) {
    return Arrays.stream(PigType.values()).filter(fits).findFirst().orElse(null);
  }
}
