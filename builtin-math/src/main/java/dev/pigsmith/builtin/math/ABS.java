package dev.pigsmith.builtin.math;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import java.math.BigDecimal;
import java.math.BigInteger;

@Pure
@GeneratedAlias
@Doc(
    value = "The absolute value, in the type of x. The lowest int and long have none, and fail.",
    examples = {"ABS(-3) => 3", "ABS(-2.5) => 2.5", "ABS(-2147483647 - 1) => fails: overflow"})
public class ABS extends EvalFunc {
  public int eval(int x) {
    return x < 0 ? Math.negateExact(x) : x;
  }

  public long eval(long x) {
    return x < 0 ? Math.negateExact(x) : x;
  }

  public float eval(float x) {
    return Math.abs(x);
  }

  public double eval(double x) {
    return Math.abs(x);
  }

  public BigInteger eval(BigInteger x) {
    return x.abs();
  }

  public BigDecimal eval(BigDecimal x) {
    return x.abs();
  }
}
