package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The arc cosine in radians, or NaN outside -1 to 1.", examples = "ACOS(1.0) => 0.0")
public class ACOS extends EvalFunc {
  public double eval(double x) {
    return Math.acos(x);
  }
}
