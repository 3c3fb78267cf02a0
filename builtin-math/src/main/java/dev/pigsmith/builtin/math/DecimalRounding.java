package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.spi.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounds numbers by their decimal text, so that 2.675 is a tie although its double is not. */
final class DecimalRounding {
  /** Each of these is exact as a double. */
  private static final double[] POWERS_OF_TEN = {
    1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
  };

  /** Below this, the error of one multiplication is far less than {@link #MARGIN}. */
  private static final double LARGEST_SCALED = 1e11;

  private static final double MARGIN = 1e-3;

  /** Rounding further left than this would build a power of ten of that length. */
  private static final int FEWEST_DIGITS = -Numbers.MOST_SCALE;

  private DecimalRounding() {}

  static double round(double x, int digits, RoundingMode mode) {
    boolean toNearest =
        mode == RoundingMode.HALF_EVEN
            || mode == RoundingMode.HALF_UP
            || mode == RoundingMode.HALF_DOWN;
    if (toNearest && digits >= 0 && digits < POWERS_OF_TEN.length) {
      double scaled = x * POWERS_OF_TEN[digits];
      double nearest = Math.rint(scaled);
      // Away from a tie, the binary value and its decimal text round alike.
      if (Math.abs(scaled) < LARGEST_SCALED && Math.abs(scaled - nearest) < 0.5 - MARGIN) {
        return nearest / POWERS_OF_TEN[digits] + 0.0;
      }
    }
    return roundByText(x, digits, mode);
  }

  static double roundByText(double x, int digits, RoundingMode mode) {
    return Double.isFinite(x)
        ? finite(round(BigDecimal.valueOf(x), digits, mode).doubleValue())
        : x;
  }

  static float round(float x, int digits, RoundingMode mode) {
    return Float.isFinite(x)
        ? (float) finite(round(new BigDecimal(Float.toString(x)), digits, mode).floatValue())
        : x;
  }

  static BigDecimal round(BigDecimal x, int digits, RoundingMode mode) {
    if (digits < FEWEST_DIGITS) {
      throw new IllegalArgumentException("digits must be " + FEWEST_DIGITS + " or more");
    }
    return digits >= x.scale() ? x : x.setScale(digits, mode);
  }

  private static double finite(double rounded) {
    if (Double.isInfinite(rounded)) {
      throw new ArithmeticException("the rounded value overflows its type");
    }
    return rounded;
  }
}
