import dev.pigsmith.udf.Batch;
import dev.pigsmith.udf.EvalFunc;
import java.util.List;

public final class Many extends EvalFunc {
  @Batch(4)
  public List<Integer> eval(List<Integer> numbers) {
    return numbers;
  }
}
