package dev.pigsmith.storage.internal.csv;

import java.io.IOException;
import java.io.Reader;
import java.util.ArrayDeque;
import java.util.Deque;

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
  private final Deque<String> taken = new ArrayDeque<>(4);
  private int position;
  private long length;
  private Stop stop = Stop.NOT_YET;

  RecordText(String firstLine, LineQueue lines, boolean maySpanLines) {
    this.lines = lines;
    this.maySpanLines = maySpanLines;
    taken.add(firstLine + lines.ending());
    length = taken.getLast().length();
  }

  @Override
  public int read(char[] buffer, int offset, int most) throws IOException {
    if (position == taken.getLast().length() && !takeLine()) {
      return -1;
    }
    String line = taken.getLast();
    int count = Math.min(most, line.length() - position);
    line.getChars(position, position + count, buffer, offset);
    position += count;
    return count;
  }

  private boolean takeLine() throws IOException {
    String line = maySpanLines ? lines.next() : null;
    if (line == null) {
      stop = maySpanLines ? Stop.END_OF_FILE : Stop.END_OF_LINE;
      return false;
    }
    String whole = line + lines.ending();
    if (length + line.length() > lines.file().recordLimit()) {
      lines.giveBack(whole);
      stop = Stop.LIMIT;
      return false;
    }
    taken.add(whole);
    length += whole.length();
    position = 0;
    return true;
  }

  void giveBackLastLine() {
    lines.giveBack(taken.removeLast());
  }

  void giveBackAllButFirstLine() {
    while (taken.size() > 1) {
      giveBackLastLine();
    }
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
        return (taken.size() == 1
                ? "text follows the quote that closes the field"
                : "the quote that opens the field is not closed, or text follows the one that does")
            + "; within quotes, write a quote as \"\"";
    }
  }

  @Override
  public void close() {}
}
