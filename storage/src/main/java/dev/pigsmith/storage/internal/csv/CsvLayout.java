package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.FunctionException;
import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.TextFile;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** How one file is laid out: its delimiter, its header and where its rows start. */
final class CsvLayout {
  private static final Pattern EXCELS_HINT = Pattern.compile("\"?sep=([^\"])\"?[,;\t|]*");
  private static final int MOST_ROWS_SAMPLED = 1000;

  final TextFile file;
  final char delimiter;

  /** The header, or the first row of a file that has none. */
  final SampleRecord top;

  /** Trimmed, and empty for a column without a name. */
  final List<String> names;

  /** What was left out above the header without the script's saying so. */
  final List<SampleRecord> titles;

  /** Whether the header looks like the rows below it. */
  final boolean topMayBeData;

  final long linesAboveRows;
  final boolean padded;

  /** CsvStorage quotes the name of a lone column, to say that a blank line there is a null. */
  final boolean blankLineIsNull;

  private final CsvOptions options;
  private @Nullable List<SampleRecord> sample;

  private CsvLayout(
      TextFile file, CsvOptions options, SampleTable table, long below, boolean isDeclared) {
    this.file = file;
    this.options = options;
    delimiter = table.delimiter;
    top = table.first();
    titles = table.titles();
    topMayBeData = top.looksLike(table.rows());
    // A delimiter at the end of every line makes no column, unless the script may want one.
    boolean endsEmpty = table.rows().stream().allMatch(row -> row.reach <= top.reach);
    boolean trims = endsEmpty && !isDeclared && !options.states("header");
    names = trims ? top.cells.subList(0, top.reach) : top.cells;
    linesAboveRows = options.hasHeader ? top.lastLine : below;
    padded = options.hasHeader && top.isPadded(delimiter);
    blankLineIsNull = options.hasHeader && top.width() == 1 && top.text.startsWith("\"");
  }

  /** Returns null for a file without values. Fails if it has no plain reading. */
  static @Nullable CsvLayout of(TextFile file, CsvOptions options, @Nullable Schema declared)
      throws IOException {
    long below = options.titleLines;
    SampleTable table = new SampleTable(file, options, options.delimiter, below, declared);
    if (table.records.isEmpty()) {
      return null;
    }
    SampleRecord top = table.records.get(0);
    checkIsText(file, options, top, table.records.size() == 1);
    Matcher hint = EXCELS_HINT.matcher(top.text);
    if (!file.isFromJob() && hint.matches()) {
      below = top.firstLine;
      char delimiter = options.states("delimiter") ? options.delimiter : hint.group(1).charAt(0);
      table = new SampleTable(file, options, delimiter, below, declared);
    } else if (!options.states("delimiter")) {
      table = Delimiters.choose(file, options, table, below, declared);
    }
    if (table.records.isEmpty()) {
      return null;
    }
    checkHeader(file, options, table);
    return new CsvLayout(file, options, table, below, declared != null);
  }

  private static void checkIsText(
      TextFile file, CsvOptions options, SampleRecord top, boolean isAlone) throws IOException {
    long nuls = top.text.chars().filter(c -> c == 0).count();
    if (options.hasHeader ? nuls > 0 : nuls * 5 > top.text.length() * 2L && !file.isFromJob()) {
      throw file.failure(
          new BadRow(
              top.firstLine,
              "the line has NUL characters. If the file is UTF-16, add the option"
                  + " 'charset=UTF-16LE', or else 'charset=UTF-16BE'."));
    }
    if (options.hasHeader
        && isAlone
        && top.text.chars().anyMatch(c -> c != '\t' && Character.isISOControl(c))) {
      throw file.failure(
          new BadRow(
              top.firstLine, "the only line has control characters. " + options.charsetAdvice()));
    }
  }

  private static void checkHeader(TextFile file, CsvOptions options, SampleTable table)
      throws IOException {
    SampleRecord header = table.first();
    if (options.hasHeader && header.fault != null) {
      throw file.failure(header.fault);
    }
    boolean isInDoubt = !table.isCertain && (!table.isLikely || table.fitsFirstLine());
    if (isInDoubt || table.mayHaveSecondHeader()) {
      SampleRecord title = table.records.get(0);
      header = isInDoubt ? header : table.rows().get(0);
      throw file.failure(
          new BadRow(
              title.firstLine,
              ValueText.of(title.text)
                  + " may be a title above the header on line "
                  + header.firstLine
                  + ". Add the option 'skip="
                  + (header.firstLine - 1)
                  + "', or 'header=true' if this line is the header."));
    }
  }

  /** The first rows, which show how each column spells its values. */
  List<SampleRecord> sample() throws IOException {
    if (sample == null) {
      sample = SampleRecord.read(file, options, delimiter, linesAboveRows, MOST_ROWS_SAMPLED);
    }
    return sample;
  }

  /** Whether a number in any column has a comma that can only be a decimal mark. */
  boolean showsDecimalCommas() throws IOException {
    return delimiter != ','
        && sample().stream()
            .flatMap(row -> row.cells.stream())
            .anyMatch(NumberSpelling::hasDecimalComma);
  }

  /** Semicolons that were only guessed suggest them too, unless a number shows a decimal point. */
  boolean mayHaveDecimalCommas() throws IOException {
    return showsDecimalCommas()
        || (delimiter == ';'
            && !options.states("delimiter")
            && !file.isFromJob()
            && sample().stream()
                .flatMap(row -> row.cells.stream())
                .noneMatch(NumberSpelling::hasDecimalPoint));
  }

  FunctionException failure(String problem) {
    return new FunctionException(file + ", line " + top.lastLine + ": " + problem, null);
  }
}
