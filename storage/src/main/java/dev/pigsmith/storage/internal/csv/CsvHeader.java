package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.io.TextFile;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The record that names a file's columns, and what it shows of the file's layout. */
public final class CsvHeader {

  /** Trimmed, and empty for a column without a name. */
  final List<String> names;

  final String file;
  final long lastLine;

  /** Whether a space follows each delimiter, as in a file that was typed or aligned. */
  final boolean padded;

  /** CsvStorage quotes the name of a lone column, to say that a blank line there is a null. */
  final boolean blankLineIsNull;

  private CsvHeader(TextFile file, FirstRecords.Record record, CsvOptions options) {
    this.file = file.toString();
    names = record.cells;
    lastLine = record.lastLine;
    padded = record.isPadded(options.delimiter);
    blankLineIsNull = names.size() == 1 && record.text.startsWith("\"");
  }

  /** Returns null for a file without records. Fails if the options plainly do not suit the file. */
  public static @Nullable CsvHeader of(TextFile file, CsvOptions options) throws IOException {
    FirstRecords.Record first = FirstRecords.checked(file, options);
    return first == null ? null : new CsvHeader(file, first, options);
  }

  FunctionException failure(String problem) {
    return new FunctionException(file + ", line " + lastLine + ": " + problem, null);
  }
}
