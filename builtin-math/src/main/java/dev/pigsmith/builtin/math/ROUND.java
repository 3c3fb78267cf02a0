package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.jspecify.annotations.Nullable;

@Pure
@GeneratedAlias
@Doc(
    value =
        "The nearest whole number; a tie goes up. NaN gives null, and a value that does not fit"
            + " the result's type fails.",
    examples = {"ROUND(2.5) => 3", "ROUND(-2.5) => -2", "ROUND(1700000000123L) => 1700000000123"})
public class ROUND extends EvalFunc {
  public int eval(int x) {
    return x;
  }

  public long eval(long x) {
    return x;
  }

  public @Nullable Integer eval(float x) {
    if (x < -0x1p31f || x >= 0x1p31f) {
      throw new ArithmeticException("the result does not fit an int");
    }
    return Float.isNaN(x) ? null : Math.round(x);
  }

  public @Nullable Long eval(double x) {
    if (x < -0x1p63 || x >= 0x1p63) {
      throw new ArithmeticException("the result does not fit a long");
    }
    return Double.isNaN(x) ? null : Math.round(x);
  }
}
