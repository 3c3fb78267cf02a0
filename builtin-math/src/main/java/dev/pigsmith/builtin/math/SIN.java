package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The sine of an angle in radians.", examples = "SIN(0) => 0.0")
public class SIN extends EvalFunc {
  public double eval(double x) {
    return Math.sin(x);
  }
}
