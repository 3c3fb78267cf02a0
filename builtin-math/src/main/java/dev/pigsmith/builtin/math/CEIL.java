package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(
    value = "The smallest whole number that is not below x, as a double.",
    examples = {"CEIL(4.2) => 5.0", "CEIL(-0.4) => -0.0"})
public class CEIL extends EvalFunc {
  public double eval(double x) {
    return Math.ceil(x);
  }
}
