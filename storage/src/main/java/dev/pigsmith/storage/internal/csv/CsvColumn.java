package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.storage.internal.Cells;
import dev.pigsmith.storage.internal.json.JsonReader;
import dev.pigsmith.udf.spi.PigType;
import dev.pigsmith.udf.support.io.BadRow;
import java.io.IOException;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Converts the fields of one column of one file to its type. */
final class CsvColumn {

  final int position;
  private final String name;
  private final PigType type;
  private final CsvOptions options;
  private final @Nullable JsonReader nested;
  private final @Nullable ColumnSpelling spelling;

  CsvColumn(CsvLayout layout, int position, FieldSchema field, CsvOptions options) {
    this.position = position;
    this.options = options;
    name = "column " + (position + 1) + " (" + field.alias + ")";
    type = PigType.of(field);
    nested = DataType.isComplex(field.type) ? JsonReader.ofField(field) : null;
    if (type.isNumeric()) {
      spelling = new NumberSpelling(layout, position, type, options);
    } else {
      spelling = type == PigType.DATETIME ? new DateSpelling(layout, position, options) : null;
    }
  }

  @Nullable Object value(String text, long line) throws IOException {
    try {
      if (nested != null) {
        return nested.read(text);
      }
      return Cells.parse(spelling == null ? text : spelling.standard(text, line, name), type);
    } catch (IllegalArgumentException e) {
      if (text.equals(options.nullText)) {
        return null; // From a writer that quotes every field.
      }
      throw new BadRow(
          line, name, e.getMessage() + advice(text, String.valueOf(e.getMessage())), e);
    }
  }

  private String advice(String text, String problem) {
    if (CellKind.USUAL_NULL.matcher(text).matches()) {
      return ". If it stands for null, add the option 'null=" + text.replace("\\", "\\\\") + "'";
    }
    return type == PigType.DATETIME && !problem.contains("date-format")
        ? ", or as the option 'date-format=' says"
        : "";
  }
}
