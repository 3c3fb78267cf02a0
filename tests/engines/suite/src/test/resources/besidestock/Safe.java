import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.ThreadSafe;

@ThreadSafe
public final class Safe extends EvalFunc {
  public int eval(int n) {
    return n;
  }
}
