package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.storage.internal.Bytes;
import dev.pigsmith.storage.internal.Scalars;
import dev.pigsmith.storage.internal.json.JsonReader;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.io.BadRow;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFileLoader;
import dev.pigsmith.udf.spi.PigType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** The rows of one split of a CSV file, with the columns that the script uses. */
public final class CsvRows implements TextFileLoader.Rows {
  private static final Pattern DECIMAL_COMMA = Pattern.compile("[+-]?\\d*,\\d+");
  private static final Pattern USUAL_NULL = Pattern.compile("(?i)n/?a|null|none|nan|\\\\N|-");

  private static final class Column {
    final int position;
    final String name;
    final PigType type;
    final @Nullable JsonReader nested;

    Column(int position, FieldSchema field) {
      this.position = position;
      name = "column " + (position + 1) + " (" + field.alias + ")";
      type = PigType.of(field);
      nested = DataType.isComplex(field.type) ? JsonReader.ofField(field) : null;
    }
  }

  private final CsvRecords records;
  private final CsvOptions options;
  private final int width;
  private final boolean blankLineIsNull;

  /** Null if the schema is unknown, and a row is simply its fields. */
  private final Column @Nullable [] columns;

  private CsvRows(
      Lines lines,
      CsvOptions options,
      @Nullable CsvHeader header,
      int width,
      Column @Nullable [] columns)
      throws IOException {
    this.options = options;
    this.width = width;
    this.columns = columns;
    blankLineIsNull = header != null && header.blankLineIsNull;
    BitSet unused = new BitSet();
    if (columns != null) {
      unused.set(0, width);
      for (Column column : columns) {
        unused.clear(column.position);
      }
    }
    lines.skipFirstOfFile(header == null ? options.titleLines : header.lastLine);
    records = new CsvRecords(lines, options);
    records.expectData(header != null && header.padded, unused);
  }

  public static CsvRows belowHeader(
      Lines lines, CsvOptions options, CsvHeader header, Columns all, int[] used)
      throws IOException {
    int[] positions = all.positionsIn(header);
    Column[] columns = new Column[used.length];
    for (int i = 0; i < used.length; i++) {
      columns[i] = new Column(positions[used[i]], all.schema().getField(used[i]));
    }
    return new CsvRows(lines, options, header, header.names.size(), columns);
  }

  public static CsvRows byPosition(Lines lines, CsvOptions options, Schema schema, int[] used)
      throws IOException {
    Column[] columns = new Column[used.length];
    for (int i = 0; i < used.length; i++) {
      columns[i] = new Column(used[i], schema.getField(used[i]));
    }
    return new CsvRows(lines, options, null, schema.size(), columns);
  }

  public static CsvRows untyped(Lines lines, CsvOptions options) throws IOException {
    return new CsvRows(lines, options, null, Integer.MAX_VALUE, null);
  }

  @Override
  public @Nullable Tuple next() throws IOException {
    List<@Nullable String> fields;
    do {
      fields = records.next();
    } while (fields != null && fields.isEmpty() && !blankLineIsNull);
    if (fields == null) {
      return null;
    }
    if (fields.size() > width) {
      throw tooManyFields(fields.size());
    }
    List<@Nullable Object> row = new ArrayList<>(columns == null ? fields.size() : columns.length);
    if (columns == null) {
      fields.forEach(text -> row.add(text == null ? null : Bytes.of(text)));
    } else {
      for (Column column : columns) {
        String text = column.position < fields.size() ? fields.get(column.position) : null;
        row.add(text == null ? null : value(text, column));
      }
    }
    return Values.tupleOf(row);
  }

  private @Nullable Object value(String text, Column column) {
    try {
      return column.nested == null
          ? Scalars.parse(text, column.type, options.decimalMark)
          : column.nested.read(text);
    } catch (IllegalArgumentException e) {
      if (text.equals(options.nullText)) {
        return null; // From a writer that quotes every field.
      }
      throw new BadRow(records.lineNumber(), column.name, e.getMessage() + advice(text, column), e);
    }
  }

  private String advice(String text, Column column) {
    if (USUAL_NULL.matcher(text).matches()) {
      return ". If it stands for null, add the option 'null=" + text.replace("\\", "\\\\") + "'";
    }
    return column.type.isNumeric() && options.decimalMark == '.' && hasDecimalComma(text)
        ? ". " + DecimalCommaCaster.ADVICE
        : "";
  }

  static boolean hasDecimalComma(String text) {
    return DECIMAL_COMMA.matcher(text.trim()).matches();
  }

  private BadRow tooManyFields(int count) {
    return new BadRow(
        records.lineNumber(),
        "column " + (width + 1),
        "too many fields: the row has "
            + count
            + ", but "
            + (options.hasHeader ? "the header" : "AS")
            + " has "
            + width
            + ". A value that holds the delimiter needs quotes, and titles above the header need"
            + " the option 'skip=N'",
        null);
  }
}
