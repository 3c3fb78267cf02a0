package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The logarithm to base 2, or NaN below zero.",
    examples = {"LOG2(8) => 3.0", "LOG2(536870912) => 29.0"})
public class LOG2 extends EvalFunc {
  private static final double LOG_OF_2 = Math.log(2);

  public double eval(double x) {
    double near = Math.log(x) / LOG_OF_2;
    // The division misses some powers of two by a last digit.
    double whole = Math.rint(near);
    return x > 0 && Math.scalb(1.0, (int) whole) == x ? whole : near;
  }
}
