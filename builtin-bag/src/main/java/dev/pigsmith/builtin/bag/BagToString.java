package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;

@Pure
@Doc(
    value =
        "Joins every field of every row of a bag, skipping nulls. The delimiter is _ by default.",
    examples = {
      "BagToString({('a', 1), ('b', 2)}) => a_1_b_2",
      "BagToString(TOBAG('a', null, 'b'), ',') => a,b"
    })
public class BagToString extends EvalFunc {
  private static final int USUAL_LENGTH = 128;

  public String eval(DataBag bag) throws IOException {
    return eval(bag, "_");
  }

  public String eval(DataBag bag, String delimiter) throws IOException {
    StringBuilder joined = new StringBuilder(USUAL_LENGTH);
    boolean isFirst = true;
    for (Tuple row : Values.rows(bag)) {
      for (int i = 0; row != null && i < row.size(); i++) {
        Object field = row.get(i);
        field = field instanceof DataByteArray ? convert(0, field, String.class) : field;
        if (field != null) {
          if (!isFirst) {
            append(joined, delimiter);
          }
          joined.append(field instanceof String ? (String) field : field.toString());
          isFirst = false;
        }
      }
    }
    return joined.toString();
  }

  /** A character goes in much faster than a text of one. */
  private static void append(StringBuilder out, String text) {
    if (text.length() == 1) {
      out.append(text.charAt(0));
    } else {
      out.append(text);
    }
  }
}
