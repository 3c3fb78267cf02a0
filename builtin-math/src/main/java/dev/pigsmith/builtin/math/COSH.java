package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The hyperbolic cosine.", examples = "COSH(0) => 1.0")
public class COSH extends EvalFunc {
  public double eval(double x) {
    return Math.cosh(x);
  }
}
