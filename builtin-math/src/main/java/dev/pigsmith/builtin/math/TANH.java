package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The hyperbolic tangent.", examples = "TANH(0) => 0.0")
public class TANH extends EvalFunc {
  public double eval(double x) {
    return Math.tanh(x);
  }
}
