package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "Euler's number e to the power of x.", examples = "EXP(0) => 1.0")
public class EXP extends EvalFunc {
  public double eval(double x) {
    return Math.exp(x);
  }
}
