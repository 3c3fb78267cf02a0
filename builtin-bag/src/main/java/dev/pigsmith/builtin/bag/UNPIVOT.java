package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "A bag of each argument's name and value, nulls included: UNPIVOT(jan, feb) is {(jan,3),(feb,5)}. The values"
            + " widen to one type. An argument without a name goes by its position.",
    examples = "UNPIVOT(3, 2.5) => {($0,3.0),($1,2.5)}")
public class UNPIVOT extends EvalFunc {
  public static final class Cell<T> {
    public final String name;
    public final @Nullable T value;

    Cell(String name, @Nullable T value) {
      this.name = name;
      this.value = value;
    }
  }

  @SuppressWarnings("unchecked") // The array is only read.
  public <T> List<Cell<T>> eval(@Nullable T... values) {
    Schema arguments = getInputSchema();
    List<Cell<T>> cells = new ArrayList<>(values.length);
    for (int i = 0; i < values.length; i++) {
      String name = arguments == null ? null : arguments.getFields().get(i).alias;
      cells.add(new Cell<>(name == null ? "$" + i : name, values[i]));
    }
    return cells;
  }
}
