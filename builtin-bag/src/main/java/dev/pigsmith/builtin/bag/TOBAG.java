package dev.pigsmith.builtin.bag;

import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@Doc(
    value = "A bag with a row for each argument. A tuple is a row as it is.",
    examples = {"TOBAG(1, 2) => {(1),(2)}", "TOBAG((1, 2), (3, 4)) => {(1,2),(3,4)}"})
public class TOBAG extends EvalFunc {
  @Returns(checked = false)
  public DataBag eval(@All Tuple arguments) throws IOException {
    List<Tuple> rows = new ArrayList<>(arguments.size());
    for (int i = 0; i < arguments.size(); i++) {
      Object value = arguments.get(i);
      rows.add(value instanceof Tuple ? (Tuple) value : tuple(value));
    }
    return Values.bagOf(rows);
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    FieldSchema common = Schemas.common(arguments.getFields());
    if (common == null) {
      return Schemas.bag(null, new Schema(Schemas.field(null, DataType.NULL)));
    }
    return Schemas.bag(null, common.type == DataType.TUPLE ? common.schema : new Schema(common));
  }
}
