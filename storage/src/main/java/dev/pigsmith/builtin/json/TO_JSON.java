package dev.pigsmith.builtin.json;

import dev.pigsmith.storage.internal.json.JsonWriter;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.io.IOException;
import org.apache.pig.impl.logicalLayer.schema.Schema;

@Pure
@Doc(
    value =
        "A value as JsonStorage writes it. A tuple is an object with its fields' names, and a bag is an array.",
    examples = {"TO_JSON(['a'#1]) => {\"a\":1}", "TO_JSON('say \"hi\"') => \"say \\\"hi\\\"\""})
public class TO_JSON extends EvalFunc {
  public String eval(Object value) throws IOException {
    Schema arguments = getInputSchema();
    return JsonWriter.write(value, arguments == null ? null : arguments.getField(0));
  }
}
