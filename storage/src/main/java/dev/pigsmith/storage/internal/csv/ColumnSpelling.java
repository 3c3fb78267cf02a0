package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.values.Scalars;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How one column of one file writes values that can be read in two ways, such as 1,234 or
 * 03/04/2024. The values that have one reading decide for those that have two.
 */
abstract class ColumnSpelling {
  enum Way {
    /** With a decimal point, or with the month first. */
    ENGLISH,
    /** With a decimal comma, or with the day first. */
    CONTINENTAL
  }

  final CsvLayout layout;
  private final int position;
  @Nullable Way way;

  ColumnSpelling(CsvLayout layout, int position) {
    this.layout = layout;
    this.position = position;
  }

  /** The text as {@link Scalars} reads it, or null if it is not written in that way. */
  abstract @Nullable String read(String text, Way way);

  /** Whether the text needs no rewriting, which is the fast path. */
  abstract boolean isStandard(String text);

  /** The way for a value with two readings, where the column's first rows show none. */
  abstract @Nullable Way byDefault(String text) throws IOException;

  /** A sentence that names the option which settles the matter. */
  abstract String advice();

  /**
   * The text as {@link Scalars} reads it. Text with no reading stays, for Scalars to refuse.
   *
   * @throws IllegalArgumentException if it contradicts the column
   * @throws FileException if it is ambiguous, which is no fault of this row alone
   */
  String standard(String text, long line, String column) throws IOException {
    if (isStandard(text)) {
      return text;
    }
    String english = read(text.trim(), Way.ENGLISH);
    String continental = read(text.trim(), Way.CONTINENTAL);
    if (Objects.equals(english, continental)) {
      return english == null ? text : english;
    }
    way = way == null ? ofFirstRows() : way;
    if (way == null) {
      way =
          english == null
              ? Way.CONTINENTAL
              : continental == null ? Way.ENGLISH : byDefault(text.trim());
    }
    if (way == null) {
      String problem = ValueText.of(text) + " can be read in two ways. " + advice() + ".";
      throw layout.file.failure(new BadRow(line, column, problem, null));
    }
    String standard = way == Way.ENGLISH ? english : continental;
    if (standard == null) {
      throw new IllegalArgumentException(
          ValueText.of(text) + " is not written like the rest of its column. " + advice());
    }
    return standard;
  }

  /** By majority, so that one odd value is a bad row wherever it stands. */
  private @Nullable Way ofFirstRows() throws IOException {
    int lead = 0;
    for (SampleRecord row : layout.sample()) {
      lead += read(row.cell(position), Way.ENGLISH) == null ? 0 : 1;
      lead -= read(row.cell(position), Way.CONTINENTAL) == null ? 0 : 1;
    }
    return lead == 0 ? null : lead > 0 ? Way.ENGLISH : Way.CONTINENTAL;
  }
}
