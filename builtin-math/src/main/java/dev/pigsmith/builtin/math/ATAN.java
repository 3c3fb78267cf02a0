package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The arc tangent in radians.", examples = "ATAN(1.0) => 0.7853981633974483")
public class ATAN extends EvalFunc {
  public double eval(double x) {
    return Math.atan(x);
  }
}
