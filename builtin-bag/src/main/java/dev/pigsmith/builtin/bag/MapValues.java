package dev.pigsmith.builtin.bag;

import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What VALUELIST and VALUESET share: a result in the type of the map's values. */
abstract class MapValues extends EvalFunc {
  static List<Tuple> rows(Map<String, ?> map) {
    List<Tuple> rows = new ArrayList<>(map.size());
    for (Object value : map.values()) {
      rows.add(tuple(value));
    }
    return rows;
  }

  @Override
  protected @Nullable FieldSchema resultSchema(Schema arguments) throws IOException {
    return arguments.size() == 0
        ? null
        : Schemas.bag(null, new Schema(Schemas.values(arguments.getField(0))));
  }
}
