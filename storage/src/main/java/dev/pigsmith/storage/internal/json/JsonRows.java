package dev.pigsmith.storage.internal.json;

import dev.pigsmith.udf.io.BadRow;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFileLoader;
import dev.pigsmith.udf.spi.Messages;
import java.io.IOException;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** The rows of one split of a JSON Lines file, with the columns that the script uses. */
public final class JsonRows implements TextFileLoader.Rows {
  private final Lines lines;
  private final JsonReader reader;

  public JsonRows(Lines lines, Schema schema, int[] used, boolean schemaWasStored) {
    this.lines = lines;
    this.reader = JsonReader.ofRows(schema, used, schemaWasStored);
  }

  @Override
  public @Nullable Tuple next() throws IOException {
    for (String line; (line = lines.next()) != null; ) {
      String object = line.trim();
      if (!object.isEmpty() || line.indexOf('\0') >= 0) {
        return row(line, object);
      }
    }
    return null;
  }

  private @Nullable Tuple row(String line, String object) {
    if (!object.startsWith("{") || !object.endsWith("}")) {
      throw new BadRow(
          lines.number(),
          Messages.value(line)
              + " is not a whole object; JSON Lines has one on each line, in UTF-8");
    }
    try {
      return (Tuple) reader.read(line);
    } catch (IllegalArgumentException e) {
      throw new BadRow(lines.number(), null, String.valueOf(e.getMessage()), e);
    }
  }
}
