package dev.pigsmith.storage.internal.csv;

import java.io.IOException;
import java.io.Reader;

/** The text of one record for the parser, which gets a further line only when it asks for one. */
final class RecordText extends Reader {
  private enum Stop {
    NOT_YET,
    END_OF_FILE,
    END_OF_LINE,
    LIMIT
  }

  private final LineQueue lines;
  private final boolean maySpanLines;
  private final int limit;
  private final StringBuilder text;
  private final int firstLineEnd;
  private int lastLineStart;
  private int lineCount = 1;
  private int position;
  private Stop stop = Stop.NOT_YET;

  RecordText(String firstLine, LineQueue lines, boolean maySpanLines, int limit) {
    this.lines = lines;
    this.maySpanLines = maySpanLines;
    this.limit = limit;
    text = new StringBuilder(firstLine).append(lines.ending());
    firstLineEnd = text.length();
  }

  @Override
  public int read(char[] buffer, int offset, int most) throws IOException {
    if (stop == Stop.NOT_YET && position == text.length()) {
      takeLine();
    }
    if (stop != Stop.NOT_YET) {
      return -1;
    }
    int count = Math.min(most, text.length() - position);
    text.getChars(position, position + count, buffer, offset);
    position += count;
    return count;
  }

  private void takeLine() throws IOException {
    String line = maySpanLines ? lines.next() : null;
    if (line == null) {
      stop = maySpanLines ? Stop.END_OF_FILE : Stop.END_OF_LINE;
      return;
    }
    lastLineStart = text.length();
    lineCount++;
    stop = text.append(line).length() > limit ? Stop.LIMIT : Stop.NOT_YET;
    text.append(lines.ending());
  }

  /** The parser asks for the line after a record, only to see whether there is one. */
  void giveBackLineAfterRecord(int unparsed) {
    if (unparsed > 0 || stop == Stop.LIMIT) {
      lines.giveBack(text.substring(lastLineStart), 1);
    }
  }

  void giveBackAllButFirstLine() {
    lines.giveBack(text.substring(firstLineEnd), lineCount - 1L);
  }

  /** Why the parser gave up. */
  String quoteProblem() {
    switch (stop) {
      case END_OF_FILE:
        return "the quote that opens the field is never closed";
      case END_OF_LINE:
        return "the quote that opens the field is not closed on its line, as 'multiline=false' says"
            + " it is";
      case LIMIT:
        return "the quote that opens the field is not closed within " + lines.file().limitAdvice();
      default:
        return (lineCount == 1
                ? "text follows the quote that closes the field"
                : "the quote that opens the field is not closed, or text follows the one that does")
            + "; within quotes, write a quote as \"\"";
    }
  }

  @Override
  public void close() {}
}
