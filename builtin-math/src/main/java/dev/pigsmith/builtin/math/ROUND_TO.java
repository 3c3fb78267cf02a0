package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.math.BigDecimal;
import java.math.RoundingMode;

@Pure
@Doc(
    value =
        "Rounds x, as it is written in decimal, to a number of digits after the point. A tie goes"
            + " to the even digit, unless mode is 0 (up), 1 (down), 2 (ceiling), 3 (floor),"
            + " 4 (half up), 5 (half down) or 7 (fail if rounding is needed).",
    examples = {
      "ROUND_TO(2.675, 2) => 2.68",
      "ROUND_TO(2.665, 2) => 2.66",
      "ROUND_TO(2.665, 2, 4) => 2.67",
      "ROUND_TO(1234.5, -2) => 1200.0"
    })
public class ROUND_TO extends EvalFunc {
  public double eval(double x, int digits) {
    return DecimalRounding.round(x, digits, RoundingMode.HALF_EVEN);
  }

  public double eval(double x, int digits, int mode) {
    return DecimalRounding.round(x, digits, RoundingMode.valueOf(mode));
  }

  public float eval(float x, int digits) {
    return DecimalRounding.round(x, digits, RoundingMode.HALF_EVEN);
  }

  public float eval(float x, int digits, int mode) {
    return DecimalRounding.round(x, digits, RoundingMode.valueOf(mode));
  }

  public BigDecimal eval(BigDecimal x, int digits) {
    return DecimalRounding.round(x, digits, RoundingMode.HALF_EVEN);
  }

  public BigDecimal eval(BigDecimal x, int digits, int mode) {
    return DecimalRounding.round(x, digits, RoundingMode.valueOf(mode));
  }
}
