package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(
    value = "The natural logarithm, or NaN below zero.",
    examples = {"LOG(1) => 0.0", "LOG(0) => -Infinity"})
public class LOG extends EvalFunc {
  public double eval(double x) {
    return Math.log(x);
  }
}
