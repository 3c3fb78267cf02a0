package dev.pigsmith.storage.internal.csv;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Aliases;
import dev.pigsmith.storage.internal.json.JsonWriter;
import dev.pigsmith.storage.internal.table.FileFormat;
import dev.pigsmith.storage.internal.table.TableStorer;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.Warnings;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.LineWriter;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.PartFile;
import dev.pigsmith.udf.support.io.RowWriter;
import dev.pigsmith.udf.support.io.TextFile;
import dev.pigsmith.udf.values.Bytes;
import dev.pigsmith.udf.values.Fields;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.pig.data.DataByteArray;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.joda.time.DateTime;
import org.jspecify.annotations.Nullable;

/** Writes CSV that loads back equal. It quotes a field only where it must. */
public final class CsvWriter implements RowWriter {
  private enum Counted {
    FORMULA_STORED_AS_TEXT
  }

  private static final int UNKNOWN = -1;

  private final CsvOptions options;
  private final StringBuilder line = new StringBuilder();
  private final LineWriter lines;
  private int width;
  private boolean isMarked;

  public static TableStorer storer(CsvOptions options) {
    return new TableStorer(options, FileFormat.CSV) {
      @Override
      protected RowWriter openFile(PartFile file, @Nullable Schema columns) throws IOException {
        return new CsvWriter(file, columns, options);
      }

      @Override
      protected void checkLoadsWith(Path old, Schema added, Configuration conf) throws IOException {
        checkLayout(new TextFile(old, conf, options), added, options);
      }
    };
  }

  /**
   * Refuses files whose first line shows that an old one has a header and they have none, or the
   * reverse. Without a header, they must also be as wide.
   */
  private static void checkLayout(TextFile old, Schema added, CsvOptions options)
      throws IOException {
    List<@Nullable String> first;
    try (Lines lines = old.lines()) {
      first = new CsvRecords(lines, options, options.delimiter).next();
    } catch (BadRow inAnotherDialect) {
      throw old.failure(inAnotherDialect);
    }
    if (first == null) {
      return;
    }
    List<String> names = Aliases.forStoring(Fields.names(added));
    boolean isHeader =
        Arrays.stream(new NameMatch(names, first).positions).anyMatch(place -> place >= 0);
    if (options.hasHeader ? !isHeader : first.size() != added.size() || first.equals(names)) {
      throw options.wrong(
          old
              + " starts with "
              + ValueText.of(Values.tupleOf(first))
              + ", which does not fit "
              + (options.hasHeader ? "the header " : "rows without a header, of the columns ")
              + names
              + ". Store each day with the same columns and options.");
    }
    if (options.hasHeader) {
      Aliases.checkNoneIsRenamed(first.stream().map(String::valueOf).collect(toList()), names);
    }
  }

  private CsvWriter(PartFile file, @Nullable Schema schema, CsvOptions options) throws IOException {
    this.options = options;
    lines = new LineWriter(file, options);
    width = schema == null ? UNKNOWN : schema.size();
    if (schema != null && options.hasHeader) {
      writeHeader(schema.getFields().stream().map(field -> field.alias).collect(toList()));
    }
  }

  @Override
  public void write(Tuple row) throws IOException {
    if (width == UNKNOWN && options.hasHeader) {
      width = row.size();
      writeHeader(Collections.nCopies(width, null));
    }
    int count = width == UNKNOWN ? row.size() : width;
    if (row.size() > count) {
      throw new IllegalArgumentException("it has more fields than the " + count + " columns");
    }
    line.setLength(0);
    for (int i = 0; i < count; i++) {
      if (i > 0) {
        line.append(options.delimiter);
      }
      Object value = Fields.at(row, i);
      if (value != null) {
        append(text(value, i), count == 1);
      } else if (options.nullText != null) {
        line.append(options.nullText);
      }
    }
    if (CsvRecords.isBlank(line) && !(count == 1 && options.hasHeader && options.hasQuotes)) {
      throw new IllegalArgumentException(
          "it would be a blank line, which is no row. Give null a text, such as 'null=NA'");
    }
    lines.write(line.toString());
  }

  @Override
  public void close() throws IOException {
    lines.close();
  }

  private void writeHeader(List<@Nullable String> aliases) throws IOException {
    List<String> names = Aliases.forStoring(aliases);
    line.setLength(0);
    for (int i = 0; i < names.size(); i++) {
      if (names.size() == 1 && options.hasQuotes) {
        appendQuoted(names.get(i)); // See CsvLayout.blankLineIsNull.
      } else {
        append(names.get(i), false);
        line.append(i + 1 < names.size() ? String.valueOf(options.delimiter) : "");
      }
    }
    lines.write(line.toString());
  }

  private String text(Object value, int column) throws IOException {
    if (value instanceof String) {
      return guarded((String) value);
    }
    if (value instanceof Number) {
      return value.toString().replace('.', options.decimalMark);
    }
    if (value instanceof DataByteArray) {
      String text = Bytes.text((DataByteArray) value);
      if (!Bytes.isUnicode(text)) {
        throw new IllegalArgumentException("column " + (column + 1) + " is not UTF-8 text");
      }
      return options.formulas.equals("escape") && Scalars.isNumber(text) ? text : guarded(text);
    }
    if (value instanceof DateTime && options.dateFormat != null) {
      return options.dateFormat.print((DateTime) value);
    }
    // Tuples go as arrays, so that AS is free to name their fields.
    return DataType.isComplex(value) ? JsonWriter.write(value, null) : value.toString();
  }

  private String guarded(String text) throws IOException {
    if (options.formulas.equals("keep")) {
      return text;
    }
    if (Formulas.wouldRun(text)) {
      Warnings.count(
          this,
          ValueText.of(text)
              + " is stored after an apostrophe, so that no spreadsheet runs it. For the exact"
              + " text, add the option 'formulas=keep'.",
          Counted.FORMULA_STORED_AS_TEXT);
    } else if (!Formulas.looksGuarded(text)
        && !(options.formulas.equals("escape") && Formulas.startsWithSign(text))) {
      return text;
    }
    if (!isMarked) {
      lines.mark(Formulas.MARK);
      isMarked = true;
    }
    return "'" + text;
  }

  private void append(String text, boolean isAlone) {
    if (!needsQuotes(text, isAlone)) {
      line.append(text);
    } else if (options.hasQuotes) {
      appendQuoted(text);
    } else {
      throw new IllegalArgumentException(
          ValueText.of(text) + " needs quotes, which 'quote=none' rules out");
    }
  }

  private void appendQuoted(String text) {
    if (!options.recordsSpanLines() && (text.indexOf('\n') >= 0 || text.indexOf('\r') >= 0)) {
      throw new IllegalArgumentException("it has a line break, which 'multiline=false' rules out");
    }
    String escaped =
        options.escapesWithBackslash
            ? text.replace("\\", "\\\\").replace("\"", "\\\"")
            : text.replace("\"", "\"\"");
    line.append('"').append(escaped).append('"');
  }

  private boolean needsQuotes(String text, boolean isAlone) {
    if (text.isEmpty()
        || (text.charAt(0) == ' ' && options.hasQuotes)
        || (line.length() == 0 && options.isComment(text))
        || text.charAt(0) == '\uFEFF'
        || text.equals(options.nullText)) {
      return true;
    }
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == options.delimiter
          || (c == '"' && options.hasQuotes)
          || c == '\n'
          || c == '\r'
          // A lone column must not look like a file with another delimiter.
          || (isAlone && CsvOptions.USUAL_DELIMITERS.indexOf(c) >= 0)) {
        return true;
      }
    }
    return false;
  }
}
