package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.util.Map;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value = "Whether a bag has no rows, or a map no entries.",
    examples = {"IsEmpty({}) => true", "IsEmpty(['a'#1]) => false"})
public class IsEmpty extends FilterFunc {
  public boolean eval(DataBag bag) {
    return bag.size() == 0;
  }

  public boolean eval(Map<String, ?> map) {
    return map.isEmpty();
  }

  public @Nullable Boolean eval(Object untyped) throws IOException {
    if (untyped instanceof Map) {
      return ((Map<?, ?>) untyped).isEmpty();
    }
    DataBag bag = convert(0, untyped, DataBag.class);
    return bag == null ? null : eval(bag);
  }

  @Override
  protected void checkCall(Schema arguments) throws IOException {
    FieldSchema field = arguments.getField(0);
    if (field.type != DataType.BAG && field.type != DataType.MAP && !Schemas.isUntyped(field)) {
      throw wrongCall("It takes a bag or a map. For other values, use IS NULL or SIZE.");
    }
  }
}
