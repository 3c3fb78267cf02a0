package dev.pigsmith.builtin.values;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.spi.Order;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value = "Null if the two values are equal, and otherwise the first. They widen to one type.",
    examples = {"NULLIF('-', '-') => null", "NULLIF(7, 0) => 7"})
public class NULLIF extends EvalFunc {
  public <T> @Nullable T eval(T value, @Nullable T missing) {
    return Order.byValue(value, missing) == 0 ? null : value;
  }
}
