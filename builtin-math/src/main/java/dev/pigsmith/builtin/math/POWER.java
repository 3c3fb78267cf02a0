package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "x to the power of y.",
    examples = {"POWER(2, 10) => 1024.0", "POWER(-8, 0.5) => NaN"})
public class POWER extends EvalFunc {
  public double eval(double x, double y) {
    // IEEE 754 gives 1 for these, and Java alone gives NaN.
    return x == 1 || (x == -1 && Double.isInfinite(y)) ? 1 : Math.pow(x, y);
  }
}
