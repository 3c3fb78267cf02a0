package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@GeneratedAlias
@Doc(
    value = "A tuple of the arguments, nulls included.",
    examples = "TOTUPLE('a', null, 1) => (a,,1)")
public class TOTUPLE extends EvalFunc {
  @Returns(checked = false)
  public Tuple eval(@All Tuple arguments) {
    return arguments;
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.tuple(null, arguments.size() == 0 ? null : new Schema(arguments));
  }
}
