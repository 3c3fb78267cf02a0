package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;

@Pure
@GeneratedAlias
@Doc(value = "The logarithm to base 10, or NaN below zero.", examples = "LOG10(1000) => 3.0")
public class LOG10 extends EvalFunc {
  public double eval(double x) {
    return Math.log10(x);
  }
}
