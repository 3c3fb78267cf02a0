package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.bag.internal.NullRows;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import org.apache.pig.data.DataBag;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value = "The bag, or one row of nulls if it is empty or null, so that FLATTEN loses no row.",
    examples = {
      "OR_NULL_ROW({(1, 2)}) => {(1,2)}",
      "OR_NULL_ROW(SUBTRACT({(1, 2)}, {(1, 2)})) => {(,)}"
    })
public class OR_NULL_ROW extends EvalFunc {
  @Returns(checked = false)
  public DataBag eval(@Nullable DataBag bag) {
    return bag == null || bag.size() == 0 ? Values.bag(NullRows.standIn(getInputSchema(), 0)) : bag;
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.bag(null, Schemas.columns(arguments, 0));
  }
}
