package dev.pigsmith.acme;

import static java.util.stream.Collectors.joining;

import java.util.Properties;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;

/** A plain function that hands what it learns in the planner to its tasks, in the UDFContext. */
public class FieldNames extends org.apache.pig.EvalFunc<String> {
  private final String separator;
  private String signature;

  public FieldNames(String separator) {
    this.separator = separator;
  }

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = signature;
  }

  @Override
  public Schema outputSchema(Schema input) {
    if (UDFContext.getUDFContext().isFrontend()) {
      Schema fields = input.getFields().get(0).schema;
      notes()
          .put(
              signature,
              fields.getFields().stream().map(field -> field.alias).collect(joining(separator)));
    }
    return new Schema(new FieldSchema("names", DataType.CHARARRAY));
  }

  @Override
  public String exec(Tuple input) {
    return notes().get(signature)
        + " of "
        + getInputSchema().size()
        + " in "
        + (UDFContext.getUDFContext().isFrontend() ? "the planner" : "a task");
  }

  private static Properties notes() {
    return UDFContext.getUDFContext().getUDFProperties(FieldNames.class);
  }
}
