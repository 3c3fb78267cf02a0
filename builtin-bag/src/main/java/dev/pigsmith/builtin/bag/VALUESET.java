package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.bag.internal.Keys;
import dev.pigsmith.builtin.bag.internal.RowSet;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Map;
import org.apache.pig.data.DataBag;

@Pure
@Doc(
    value = "A bag of the distinct values of a map, null included.",
    examples = "VALUESET(['a'#1, 'b'#1]) => {(1)}")
public class VALUESET extends MapValues {
  @Returns(checked = false)
  public DataBag eval(Map<String, ?> map) throws IOException {
    return Values.bagOf(new ArrayList<>(new RowSet(Keys.PLAIN).addAll(rows(map)).rows()));
  }
}
