package ${package};

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(value = "Reverses text.", examples = "Reverse('abc') => cba")
public final class Reverse extends EvalFunc {
  public String eval(String text) {
    return new StringBuilder(text).reverse().toString();
  }
}
