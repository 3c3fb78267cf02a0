package dev.pigsmith.storage.internal.csv;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Scalars;
import java.util.List;

/** Finds the titles and comments above a header by their shape. */
final class Titles {
  private Titles() {}

  /** The number of records above the one that looks like the header. */
  static int count(List<SampleRecord> records) {
    int count = 0;
    while (count < records.size() && isTitle(records.get(count), records)) {
      count++;
    }
    if (count == 0 || count == records.size()) {
      return 0;
    }
    SampleRecord next = records.get(count);
    for (int i = 0; i < count; i++) {
      // A header may start with # too, as in "#id,name" or "# of seats,name".
      SampleRecord record = records.get(i);
      boolean isProse =
          record.text.startsWith("# ")
              && !next.looksLikeData()
              && (count > 1 || namesNumbers(records, count));
      if (isComment(record) && record.reach == next.width() && !isProse) {
        return i;
      }
    }
    SampleRecord above = records.get(count - 1);
    boolean rowFollows = count + 1 < records.size() && records.get(count + 1).fits(next);
    return (rowFollows || isComment(above)) && !next.looksLikeData() ? count : 0;
  }

  /** Whether a comment, a gap or the types of the columns show that the header is no row. */
  static boolean arePlain(List<SampleRecord> records, int count) {
    SampleRecord above = records.get(count - 1);
    SampleRecord header = records.get(count);
    return (isComment(above) && above.reach != header.width())
        || above.lastLine + 1 < header.firstLine
        || isComment(header)
        || namesNumbers(records, count);
  }

  /**
   * A title is narrower than most records, or leaves half of the columns and the last one empty.
   */
  private static boolean isTitle(SampleRecord record, List<SampleRecord> records) {
    int wider = 0;
    int fullest = 0;
    for (SampleRecord other : records) {
      if (!isComment(other)) {
        wider += other.reach > record.width() ? 1 : 0;
        fullest = Math.max(fullest, other.filled);
      }
    }
    return isComment(record)
        || wider * 2 > records.size()
        || (record.filled * 2 <= fullest && record.reach < fullest);
  }

  private static boolean isComment(SampleRecord record) {
    return record.text.startsWith("#");
  }

  /** Whether the record has a word above a column of numbers or dates. */
  private static boolean namesNumbers(List<SampleRecord> records, int index) {
    SampleRecord header = records.get(index);
    List<SampleRecord> rows = records.subList(index + 1, records.size());
    for (int i = 0; i < header.width(); i++) {
      int column = i;
      List<String> values =
          rows.stream()
              .map(row -> row.cell(column))
              .filter(cell -> !cell.isEmpty())
              .collect(toList());
      if (!values.isEmpty()
          && values.stream().allMatch(Titles::isFigure)
          && !header.cell(i).isEmpty()
          && !isFigure(header.cell(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFigure(String cell) {
    return Character.isDigit(cell.charAt(0)) || Scalars.isNumber(cell);
  }
}
