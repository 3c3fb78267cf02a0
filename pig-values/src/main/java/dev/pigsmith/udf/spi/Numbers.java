package dev.pigsmith.udf.spi;

import dev.pigsmith.udf.data.ValueText;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Moves a number between Pig's numeric types. */
public final class Numbers {
  /** Arithmetic writes a decimal out in full, and 1e-99999999 would take minutes. */
  public static final int MOST_SCALE = 10_000;

  private Numbers() {}

  /** Returns the decimal, unless its scale is beyond {@link #MOST_SCALE} either way. */
  public static BigDecimal withinLimit(BigDecimal value) {
    if (!isWithinLimit(value)) {
      throw new IllegalArgumentException(
          "a bigdecimal has the scale "
              + value.scale()
              + ", and the limit is "
              + MOST_SCALE
              + " places on either side of the point");
    }
    return value;
  }

  /**
   * Whole types take only values that they hold exactly. Floating-point types round to their
   * precision, but do not overflow.
   *
   * @return null if the value is no number, or does not fit
   */
  public static @Nullable Number convert(@Nullable Object given, PigType target) {
    if (!(given instanceof Number)) {
      return null;
    }
    Number value = (Number) given;
    if (target == PigType.DOUBLE || target == PigType.FLOAT) {
      Number rounded =
          target == PigType.DOUBLE ? (Number) value.doubleValue() : (Number) value.floatValue();
      return Double.isInfinite(rounded.doubleValue()) && isFinite(value) ? null : rounded;
    }
    if (value instanceof Long || value instanceof Integer) {
      if (target == PigType.LONG) {
        return value.longValue();
      }
      if (target == PigType.INT) {
        return value.longValue() == value.intValue() ? Integer.valueOf(value.intValue()) : null;
      }
    }
    if (!target.isNumeric() || !isFinite(value)) {
      return null;
    }
    if (target == PigType.BIGDECIMAL) {
      return toDecimal(value);
    }
    // The shortest text of a large double leaves out digits that the double has.
    BigDecimal exact = isFloating(value) ? new BigDecimal(value.doubleValue()) : toDecimal(value);
    try {
      if (target == PigType.INT) {
        return exact.intValueExact();
      }
      if (target == PigType.LONG) {
        return exact.longValueExact();
      }
      return isWithinLimit(exact) ? exact.toBigIntegerExact() : null;
    } catch (ArithmeticException fractionOrOverflow) {
      return null;
    }
  }

  /** As {@link #convert}, but refuses what does not fit. */
  public static Number fit(Object value, PigType target) {
    Number number = convert(value, target);
    if (number == null) {
      throw new IllegalArgumentException(ValueText.of(value) + " does not fit the type " + target);
    }
    return number;
  }

  /** A finite number as Pig's cast to bigdecimal reads it. */
  public static BigDecimal toDecimal(Number value) {
    if (value instanceof BigDecimal) {
      return (BigDecimal) value;
    }
    if (value instanceof BigInteger) {
      return new BigDecimal((BigInteger) value);
    }
    return isFloating(value)
        ? BigDecimal.valueOf(value.doubleValue())
        : BigDecimal.valueOf(value.longValue());
  }

  public static boolean isFinite(Number value) {
    return !isFloating(value) || Double.isFinite(value.doubleValue());
  }

  private static boolean isFloating(Number value) {
    return value instanceof Double || value instanceof Float;
  }

  private static boolean isWithinLimit(BigDecimal value) {
    return value.scale() <= MOST_SCALE && value.scale() >= -MOST_SCALE;
  }
}
