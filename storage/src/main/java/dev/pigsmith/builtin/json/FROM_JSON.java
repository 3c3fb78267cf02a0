package dev.pigsmith.builtin.json;

import dev.pigsmith.storage.internal.json.JsonReader;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "Reads JSON as JsonLoader reads a line. DEFINE takes the fields of the tuple that it gives, or one bag in braces"
            + " for an array. Without a schema, it gives a map. JSON that is bad, does not fit, or is over 500 levels deep fails; see Try.",
    examples = {
      "DEFINE parse FROM_JSON('id:long, tags:{(tag:chararray)}'); parse('{\"tags\": [\"a\"], \"id\": 7}') => (7,{(a)})",
      "DEFINE numbers FROM_JSON('{(n:int)}'); numbers('[1, 2]') => {(1),(2)}",
      "FROM_JSON('{\"a\": \"x\"}')#'a' => x"
    })
public class FROM_JSON extends EvalFunc {
  private final FieldSchema type;
  private final JsonReader reader;

  public FROM_JSON() {
    this(Schemas.map(null, null));
  }

  public FROM_JSON(String schema) {
    this(typeOf(schema));
  }

  private FROM_JSON(FieldSchema type) {
    this.type = type;
    reader = JsonReader.ofValue(type);
  }

  private static FieldSchema typeOf(String schema) {
    Schema fields = Schemas.parse(schema);
    return fields.size() == 1 && schema.trim().startsWith("{")
        ? Schemas.named(null, fields.getFields().get(0))
        : Schemas.tuple(null, fields);
  }

  @Returns(checked = false)
  public @Nullable Object eval(String json) {
    return reader.read(json);
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return type;
  }
}
