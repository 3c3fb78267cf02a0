package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@Doc(
    value = "A bag of the pieces that STRSPLIT gives.",
    examples = "STRSPLITTOBAG('a,b', ',') => {(a),(b)}")
public class STRSPLITTOBAG extends EvalFunc {
  private final Regex space = new Regex("\\s");

  @Returns(checked = false)
  public DataBag eval(String text) {
    return eval(text, space, 0);
  }

  @Returns(checked = false)
  public DataBag eval(String text, Regex regex) {
    return eval(text, regex, 0);
  }

  @Returns(checked = false)
  public DataBag eval(String text, Regex regex, int limit) {
    return Values.column(regex.split(text, limit));
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.bag(null, new Schema(Schemas.field(null, DataType.CHARARRAY)));
  }
}
