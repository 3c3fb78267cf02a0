package dev.pigsmith.udf.support.io;

import org.jspecify.annotations.Nullable;

/** One row cannot be read, though the rows after it may be. */
public final class BadRow extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The kind of warning that counts skipped rows. */
  enum Counted {
    BAD_ROW_SKIPPED
  }

  private final long line;
  private final String place;

  /** Describes a bad row, whose line is as {@link Lines#number} counts it. */
  public BadRow(long line, String problem) {
    this(line, null, problem, null);
  }

  /** Also takes the place within the line, such as {@code column 2 (price)}. */
  public BadRow(long line, @Nullable String place, String problem, @Nullable Throwable cause) {
    super(problem, cause, false, false);
    this.line = line;
    this.place = place == null ? "" : ", " + place;
  }

  String describe(long linesBefore) {
    return "line " + (linesBefore + line) + place + ": " + getMessage();
  }
}
