package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

@Pure
@GeneratedAlias
@Doc(
    value = "One tuple of every field of every row of a bag.",
    examples = "BagToTuple({('a', 1), ('b', 2)}) => (a,1,b,2)")
public class BagToTuple extends EvalFunc {
  @Returns(checked = false)
  public Tuple eval(DataBag bag) throws IOException {
    List<@Nullable Object> fields = new ArrayList<>(Math.toIntExact(bag.size()));
    for (Tuple row : Values.rows(bag)) {
      for (int i = 0; row != null && i < row.size(); i++) {
        fields.add(row.get(i));
      }
    }
    return Values.tupleOf(fields);
  }
}
