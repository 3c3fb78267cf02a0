package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The angle of the point (x, y), in radians from -pi to pi.",
    examples = "ATAN2(0, -1) => 3.141592653589793")
public class ATAN2 extends EvalFunc {
  public double eval(double y, double x) {
    return Math.atan2(y, x);
  }
}
