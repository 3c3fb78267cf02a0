package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.ForUntyped;
import dev.pigsmith.udf.Pure;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.Tuple;

@Pure
@Doc(
    value =
        "The characters of a text, the bytes of an untyped field, the fields of a tuple, the rows"
            + " of a bag or the entries of a map. 1 for any other value.",
    examples = {"SIZE('naïve') => 5", "SIZE({(1), (2)}) => 2"})
public class SIZE extends EvalFunc {
  public long eval(String text) {
    return text.codePointCount(0, text.length());
  }

  public long eval(DataBag bag) {
    return bag.size();
  }

  @ForUntyped
  public long eval(Object value) {
    if (value instanceof DataByteArray) {
      return ((DataByteArray) value).size();
    }
    if (value instanceof Number) {
      return 1;
    }
    if (value instanceof String) {
      return eval((String) value);
    }
    if (value instanceof Tuple) {
      return ((Tuple) value).size();
    }
    if (value instanceof DataBag) {
      return eval((DataBag) value);
    }
    return value instanceof Map ? ((Map<?, ?>) value).size() : 1;
  }
}
