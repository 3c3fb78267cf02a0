package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.SplitRows;
import dev.pigsmith.udf.values.Bytes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The rows of one split of a CSV file, with the columns that the script uses. */
final class CsvRows implements SplitRows {
  private enum Counted {
    APOSTROPHE_KEPT,
    EMPTY_ROW_SKIPPED,
    HEADER_REPEATED,
    TITLE_SKIPPED
  }

  private final Lines lines;
  private final CsvRecords records;
  private final CsvOptions options;
  private final CsvLayout layout;
  private final int width;
  private final boolean keepsEmptyRows;
  private final boolean skipsRepeatedHeaders;
  private final boolean hadComments;

  /**
   * The untyped columns in which a cast could misread this file's numbers, since it cannot know
   * their file.
   */
  private final IntPredicate mayBeCast;

  private @Nullable Boolean isGuarded;

  /** Null if the schema is unknown, and a row is simply its fields. */
  private final CsvColumn @Nullable [] columns;

  CsvRows(
      Lines lines,
      CsvOptions options,
      CsvLayout layout,
      int width,
      CsvColumn @Nullable [] columns,
      IntPredicate mayBeCast)
      throws IOException {
    this.mayBeCast =
        !options.states("decimal") && layout.mayHaveDecimalCommas() ? mayBeCast : column -> false;
    this.lines = lines;
    this.options = options;
    this.layout = layout;
    this.width = width;
    this.columns = columns;
    boolean isFromJob = layout.file.isFromJob();
    keepsEmptyRows = options.states("empty-rows") ? options.keepsEmptyRows : isFromJob;
    skipsRepeatedHeaders =
        options.hasHeader
            && (options.states("repeated-headers") ? !options.keepsRepeatedHeaders : !isFromJob);
    hadComments = layout.titles.stream().anyMatch(Titles::isComment);
    for (SampleRecord title :
        lines.startsFile() ? layout.titles : Collections.<SampleRecord>emptyList()) {
      lines.warn(
          Counted.TITLE_SKIPPED,
          new BadRow(
              title.firstLine,
              ValueText.of(title.text)
                  + " is left out, as a title above the header. The option 'skip="
                  + (layout.top.firstLine - 1)
                  + "' confirms that."));
    }
    BitSet unused = new BitSet();
    if (columns != null) {
      unused.set(0, width);
      for (CsvColumn column : columns) {
        if (column.position != Columns.MISSING) {
          unused.clear(column.position);
        }
      }
    }
    lines.skipFirstOfFile(layout.linesAboveRows);
    records = new CsvRecords(lines, options, layout.delimiter);
    boolean trustsQuotes = isFromJob || options.states("quote") || options.states("multiline");
    records.expectData(
        layout.padded, unused, trustsQuotes ? null : new StrayQuotes(lines, layout.delimiter));
  }

  @Override
  public @Nullable Tuple next() throws IOException {
    List<@Nullable String> fields;
    do {
      fields = records.next();
    } while (fields != null && (isNoRow(fields) || repeatsHeader()));
    if (fields == null) {
      return null;
    }
    checkIsNoComment(fields);
    for (int i = width; i < fields.size(); i++) {
      String surplus = fields.get(i);
      if (surplus != null && !CsvRecords.isBlank(surplus)) {
        throw tooManyFields(fields.size());
      }
    }
    int count =
        columns != null ? columns.length : width == Integer.MAX_VALUE ? fields.size() : width;
    List<@Nullable Object> row = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      int position = columns == null ? i : columns[i].position;
      String text =
          position != Columns.MISSING && position < fields.size() ? fields.get(position) : null;
      if (text != null && mayBeCast.test(i) && SpellingCaster.mayMisread(text)) {
        String problem =
            ValueText.of(text) + " can be read in two ways. " + NumberSpelling.ADVICE + ".";
        throw layout.file.failure(
            new BadRow(records.lineNumber(), "column " + (position + 1), problem, null));
      }
      if (text == null) {
        row.add(null);
      } else if (columns == null) {
        row.add(Bytes.of(unguarded(text)));
      } else {
        row.add(columns[i].value(unguarded(text), records.lineNumber()));
      }
    }
    return Values.tupleOf(row);
  }

  /** A blank line, or a spreadsheet's row of nothing but delimiters. */
  private boolean isNoRow(List<@Nullable String> fields) throws IOException {
    if (fields.isEmpty()) {
      return !layout.blankLineIsNull;
    }
    String line = records.firstLine();
    for (int i = 0; i < line.length(); i++) {
      if (keepsEmptyRows || (line.charAt(i) != layout.delimiter && line.charAt(i) != ' ')) {
        return false;
      }
    }
    lines.warn(
        Counted.EMPTY_ROW_SKIPPED,
        new BadRow(
            records.lineNumber(),
            "the row is empty. To load it as nulls, add the option 'empty-rows=keep'."));
    return true;
  }

  /** As after {@code cat part-*}, where each part may also bring its byte order mark. */
  private boolean repeatsHeader() throws IOException {
    String line = records.firstLine();
    String header = layout.top.text;
    if (!skipsRepeatedHeaders
        || !line.endsWith(header)
        || line.length() != header.length() + (line.startsWith("\uFEFF") ? 1 : 0)) {
      return false;
    }
    if (layout.top.width() == 1
        && !header.startsWith("\"")
        && !options.states("repeated-headers")) {
      String problem =
          ValueText.of(line)
              + " may be a row, or the header again. Add the option 'repeated-headers=keep' or"
              + " 'repeated-headers=skip'.";
      throw lines.failure(new BadRow(records.lineNumber(), problem), "");
    }
    lines.warn(
        Counted.HEADER_REPEATED,
        new BadRow(
            records.lineNumber(),
            "the line repeats the header, and is left out. To load it as a row, add the option"
                + " 'repeated-headers=keep'."));
    return true;
  }

  /** A sign that was taken for a comment above the header cannot simply be text below it. */
  private void checkIsNoComment(List<@Nullable String> fields) {
    String line = records.firstLine();
    if (hadComments && line.startsWith("#") && (line.startsWith("# ") || fields.size() != width)) {
      throw new BadRow(
          records.lineNumber(),
          ValueText.of(line)
              + " looks like the comments above the header. To leave out all such lines, add the"
              + " option 'comment=#'; to load it, add 'skip="
              + (layout.top.firstLine - 1)
              + "'");
    }
  }

  private String unguarded(String text) throws IOException {
    if (!Formulas.looksGuarded(text)) {
      return text;
    }
    if (isGuarded == null) {
      isGuarded =
          options.states("apostrophes")
              ? options.removesApostrophes
              : layout.file.hasMark(Formulas.MARK);
    }
    if (!isGuarded && !options.states("apostrophes") && !options.formulas.equals("keep")) {
      lines.warn(
          Counted.APOSTROPHE_KEPT,
          new BadRow(
              records.lineNumber(),
              ValueText.of(text)
                  + " may have got its apostrophe from CsvStorage, but the file has no mark beside"
                  + " it. Add the option 'apostrophes=remove', or else 'apostrophes=keep'."));
    }
    return isGuarded ? text.substring(1) : text;
  }

  private BadRow tooManyFields(int count) {
    return new BadRow(
        records.lineNumber(),
        "column " + (width + 1),
        "too many fields: the row has "
            + count
            + ", but "
            + (options.hasHeader ? "the header" : "the table")
            + " has "
            + width
            + ". A value that holds the delimiter needs quotes, and titles above the header need"
            + " the option 'skip=N'",
        null);
  }
}
