package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

@Pure
@Doc(
    value = "The number of rows whose first field is not null. COUNT_STAR counts every row.",
    examples = "COUNT(TOBAG('fig', null, 'pear')) => 2")
public class COUNT extends Counting {
  public void add(Count count, @All DataBag rows) throws IOException {
    for (Tuple row : rows) {
      if (row != null && row.size() > 0 && row.get(0) != null) {
        count.rows++;
      }
    }
  }
}
