package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Template;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "Formats values as Java's String.format does, in English and in Pig's time zone. An untyped"
            + " value is read as the type that its place in the format asks for.",
    examples = {
      "SPRINTF('%s-%05d', 'id', 42) => id-00042",
      "SPRINTF('%,.2f', 1234.5) => 1,234.50",
      "SPRINTF('%s %s', 'a') => fails: has no value"
    })
public class SPRINTF extends EvalFunc {
  private final Template.Reader reader = this::read;

  public @Nullable String eval(Template format, Object... values) throws IOException {
    return format.apply(values, reader);
  }

  private @Nullable Object read(int index, Object value, Class<?> wanted) throws IOException {
    Schema arguments = getInputSchema();
    boolean untyped =
        value instanceof DataByteArray
            || (value instanceof String
                && (arguments == null || Schemas.isUntyped(arguments.getField(1 + index))));
    return untyped ? convert(1 + index, value, wanted) : value;
  }
}
