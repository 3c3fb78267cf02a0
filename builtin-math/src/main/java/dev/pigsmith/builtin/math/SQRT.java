package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(
    value = "The square root, or NaN below zero.",
    examples = {"SQRT(6.25) => 2.5", "SQRT(-2) => NaN"})
public class SQRT extends EvalFunc {
  public double eval(double x) {
    return Math.sqrt(x);
  }
}
