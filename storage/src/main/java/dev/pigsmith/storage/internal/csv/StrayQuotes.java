package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a quoted field of several lines from rows that lie between two stray quotes. */
final class StrayQuotes {
  static final String PROBLEM =
      "quotes join this line and the next into one row, though each is a whole row without them."
          + " Add the option 'quote=none' if quotes are ordinary characters here, or"
          + " 'quote=double' if they are not";

  private enum Counted {
    QUOTES_MAY_JOIN_ROWS
  }

  private final Lines source;
  private final char delimiter;

  StrayQuotes(Lines source, char delimiter) {
    this.source = source;
    this.delimiter = delimiter;
  }

  /**
   * Whether a record of several lines is plainly several rows that two stray quotes have joined:
   * each line has a field for every column. Where that may be chance, it counts a warning and says
   * no.
   */
  boolean haveJoinedRows(String record, List<@Nullable String> fields, long line)
      throws IOException {
    // A writer that doubles its quotes knows what they mean.
    if (fields.size() < 2 || fields.stream().anyMatch(StrayQuotes::hasQuoteAndLineBreak)) {
      return false;
    }
    BitSet numbers = new BitSet();
    numbers.set(0, fields.size());
    int rows = 0;
    for (StringTokenizer lines = new StringTokenizer(record, "\r\n");
        lines.hasMoreTokens();
        rows++) {
      String[] cells = lines.nextToken().split(Pattern.quote(String.valueOf(delimiter)), -1);
      if (cells.length != fields.size()) {
        return false;
      }
      for (int i = 0; i < cells.length; i++) {
        numbers.set(i, numbers.get(i) && Scalars.isNumber(cells[i]));
      }
    }
    // An address may have the right number of commas by chance, but no column of numbers.
    boolean areAlike = delimiter != ',' || !numbers.isEmpty();
    if (areAlike && (rows - 1) * (fields.size() - 1) > 1) {
      return true;
    }
    if (rows > 1) {
      source.warn(Counted.QUOTES_MAY_JOIN_ROWS, new BadRow(line, PROBLEM));
    }
    return false;
  }

  private static boolean hasQuoteAndLineBreak(@Nullable String field) {
    return field != null && field.contains("\"") && (field.contains("\n") || field.contains("\r"));
  }
}
