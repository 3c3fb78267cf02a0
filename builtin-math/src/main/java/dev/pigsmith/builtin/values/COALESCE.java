package dev.pigsmith.builtin.values;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The first argument that is not null. The arguments widen to one type, which is the result's.",
    examples = {
      "COALESCE(null, 2, 3.5) => 2.0",
      "COALESCE(1, 'none') => fails: Cast them to one type"
    })
public class COALESCE extends EvalFunc {
  @SuppressWarnings("unchecked") // The array is only read.
  public <T> @Nullable T eval(@Nullable T first, @Nullable T... more) {
    T found = first;
    for (int i = 0; found == null && i < more.length; i++) {
      found = more[i];
    }
    return found;
  }
}
