package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The cube root.", examples = "CBRT(-27) => -3.0")
public class CBRT extends EvalFunc {
  public double eval(double x) {
    return Math.cbrt(x);
  }
}
