package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(
    value = "The arc sine in radians, or NaN outside -1 to 1.",
    examples = "ASIN(1.0) => 1.5707963267948966")
public class ASIN extends EvalFunc {
  public double eval(double x) {
    return Math.asin(x);
  }
}
