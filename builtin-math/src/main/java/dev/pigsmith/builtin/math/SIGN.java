package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.math.BigDecimal;

@Pure
@Doc(
    value = "-1 for a negative number, 1 for a positive one, and 0 for zero or NaN.",
    examples = {"SIGN(-2.5) => -1", "SIGN(0) => 0"})
public class SIGN extends EvalFunc {
  public int eval(double x) {
    return (int) Math.signum(x);
  }

  public int eval(BigDecimal x) {
    return x.signum();
  }
}
