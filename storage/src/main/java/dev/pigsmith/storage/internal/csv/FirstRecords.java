package dev.pigsmith.storage.internal.csv;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.pigsmith.storage.internal.Scalars;
import dev.pigsmith.udf.io.BadRow;
import dev.pigsmith.udf.io.Lines;
import dev.pigsmith.udf.io.TextFile;
import dev.pigsmith.udf.spi.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The start of a file, which shows whether it needs an option that the script has not given. */
final class FirstRecords {
  private static final int MOST_RECORDS = 20;
  private static final int MOST_CHARACTERS = 1_000_000;

  static final class Record {
    final long firstLine;
    final long lastLine;
    final String text;
    final List<String> cells;
    final long filled;

    Record(CsvRecords source, List<@Nullable String> fields) {
      firstLine = source.lineNumber();
      lastLine = source.lastLineNumber();
      text = source.firstLine();
      cells = fields.stream().map(field -> field == null ? "" : field.trim()).collect(toList());
      filled = cells.stream().filter(cell -> !cell.isEmpty()).count();
    }

    boolean isPadded(char delimiter) {
      return FirstRecords.isPadded(text, delimiter);
    }
  }

  private final TextFile file;
  private final CsvOptions options;
  private final List<Record> records = new ArrayList<>();

  private FirstRecords(TextFile file, CsvOptions options) {
    this.file = file;
    this.options = options;
  }

  /** The first record with anything in it, or null if there is none. */
  static @Nullable Record checked(TextFile file, CsvOptions options) throws IOException {
    FirstRecords start = new FirstRecords(file, options);
    try (Lines lines = file.lines()) {
      lines.skipFirstOfFile(options.titleLines);
      start.read(new CsvRecords(lines, options));
    }
    if (start.records.isEmpty()) {
      return null;
    }
    Record first = start.records.get(0);
    start.checkFirstLine(first.text, first.firstLine);
    if (options.hasHeader && !options.vouchesForHeader()) {
      start.checkLoneColumn(first);
      start.checkTitle(first);
    }
    return first;
  }

  /** Whether there is a number among the cells. Years are usual names of columns. */
  static boolean looksLikeData(List<String> cells) {
    return cells.stream().anyMatch(cell -> Scalars.isNumber(cell) && !cell.matches("[12]\\d{3}"));
  }

  private void read(CsvRecords source) throws IOException {
    try {
      long characters = 0;
      List<@Nullable String> fields;
      while (records.size() < MOST_RECORDS
          && characters < MOST_CHARACTERS
          && (fields = source.next()) != null) {
        Record record = new Record(source, fields);
        if (record.filled > 0) {
          records.add(record);
          source.lowerLimit(MOST_CHARACTERS);
          characters += record.cells.stream().mapToLong(cell -> cell.length() + 1L).sum();
        }
      }
    } catch (BadRow faultyQuotes) {
      // A bad row of data is reported, or skipped, when its turn comes.
      if (records.isEmpty()) {
        checkFirstLine(source.firstLine(), source.lineNumber());
        if (options.hasHeader) {
          throw file.failure(faultyQuotes);
        }
      }
    }
  }

  private void checkFirstLine(String line, long number) throws IOException {
    if (options.hasHeader && line.indexOf('\0') >= 0) {
      throw failure(number, "the header has NUL characters. " + options.charsetAdvice());
    }
    int ours = count(line, options.delimiter);
    boolean oursIsInDoubt = options.hasHeader && !options.vouchesForDelimiter();
    for (char other : CsvOptions.USUAL_DELIMITERS.toCharArray()) {
      boolean isLoneColumn = options.vouchesForDelimiter() && options.delimiter == ',';
      if (count(line, other) > ours && (oursIsInDoubt || (ours == 0 && !isLoneColumn))) {
        throw wrongDelimiter(number, other);
      }
    }
  }

  /** A title hides the delimiter of the lines below it. */
  private void checkLoneColumn(Record first) throws IOException {
    if (first.cells.size() > 1 || options.vouchesForDelimiter()) {
      return;
    }
    for (char other : ";\t".toCharArray()) {
      List<Record> rest = records.subList(1, records.size());
      for (List<Record> alike :
          rest.stream().collect(groupingBy(record -> count(record.text, other))).values()) {
        boolean most = alike.size() >= 2 && alike.size() * 2 > rest.size();
        if (most && count(alike.get(0).text, other) > 0) {
          throw wrongDelimiter(alike.get(0).firstLine, other);
        }
      }
    }
  }

  /** A title fills at most half of the columns, and has a row of names somewhere below it. */
  private void checkTitle(Record first) throws IOException {
    long most = records.stream().mapToLong(record -> record.filled).max().orElse(0);
    for (int i = 1; i < records.size() && first.filled * 2 <= most; i++) {
      Record header = records.get(i);
      if (header.filled * 2 > most) {
        int width = header.cells.size();
        boolean leavesEndEmpty = first.cells.size() < width || first.cells.get(width - 1).isEmpty();
        boolean rowsFollow = i + 1 < records.size() && records.get(i + 1).cells.size() == width;
        if (leavesEndEmpty && rowsFollow && !looksLikeData(header.cells)) {
          throw failure(
              first.firstLine,
              Messages.value(first.text)
                  + " looks like a title above the header on line "
                  + header.firstLine
                  + ". Add the option 'skip="
                  + (header.firstLine - 1)
                  + "', or 'header=true' if this line is the header.");
        }
        return;
      }
    }
  }

  private IOException wrongDelimiter(long line, char likely) {
    return failure(
        line,
        "the fields seem to be separated by "
            + Messages.value(String.valueOf(likely))
            + ". Add the option "
            + Messages.value("delimiter=" + likely)
            + ", or 'delimiter=,' if they are not.");
  }

  private IOException failure(long line, String problem) {
    return file.failure(new BadRow(line, problem));
  }

  private static boolean isPadded(String line, char delimiter) {
    String bare = outsideQuotes(line);
    String tight = bare.replace(delimiter + " ", "");
    return tight.length() < bare.length() && tight.indexOf(delimiter) < 0;
  }

  private static int count(String line, char delimiter) {
    return (int) outsideQuotes(line).chars().filter(c -> c == delimiter).count();
  }

  private static String outsideQuotes(String line) {
    return line.replaceAll("\"[^\"]*+(?:\"|$)", "\"");
  }
}
