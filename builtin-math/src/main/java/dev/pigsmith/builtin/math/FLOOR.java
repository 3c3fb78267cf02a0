package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(
    value = "The largest whole number that is not above x, as a double.",
    examples = "FLOOR(-4.2) => -5.0")
public class FLOOR extends EvalFunc {
  public double eval(double x) {
    return Math.floor(x);
  }
}
