package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The first row of a bag, or null if it has none. A group's rows come in no fixed order, so ORDER them first, or use MIN_BY.",
    examples = {"FIRST({('a', 1), ('b', 2)}) => (a,1)", "FIRST({}) => null"})
public class FIRST extends EvalFunc {
  @Returns(checked = false)
  public @Nullable Tuple eval(DataBag bag) {
    return bag.size() == 0 ? null : bag.iterator().next();
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.tuple(null, Schemas.columns(arguments, 0));
  }
}
