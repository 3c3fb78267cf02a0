package dev.pigsmith.builtin.aggregate.internal;

import java.math.BigDecimal;
import java.util.function.LongToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A quantile's place among sorted values, from 0 for the least to 1 for the greatest. */
public final class Fraction {
  public static final Fraction HALF = new Fraction(0.5);

  private final double q;

  public Fraction(double q) {
    if (!(q >= 0 && q <= 1)) {
      throw new IllegalArgumentException("q must be from 0 to 1, such as 0.95");
    }
    this.q = q;
  }

  /**
   * Interpolates in decimal, so that 0.9 means nine tenths.
   *
   * @param atRank the value that has this many before it
   */
  @Nullable Double of(long count, LongToDoubleFunction atRank) {
    if (count == 0) {
      return null;
    }
    BigDecimal place = BigDecimal.valueOf(q).multiply(BigDecimal.valueOf(count - 1));
    long rank = place.longValue();
    BigDecimal part = place.subtract(BigDecimal.valueOf(rank));
    double low = atRank.applyAsDouble(rank);
    double high = part.signum() == 0 ? low : atRank.applyAsDouble(rank + 1);
    if (low == high) {
      return low;
    }
    if (!Double.isFinite(low) || !Double.isFinite(high)) {
      return low + high;
    }
    BigDecimal from = BigDecimal.valueOf(low);
    return BigDecimal.valueOf(high).subtract(from).multiply(part).add(from).doubleValue();
  }
}
