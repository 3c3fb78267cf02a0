package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.TextFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Lines that can be given back, so that a faulty quote does not swallow the rows after it. */
final class RereadableLines {
  private final Lines lines;
  private String ending = "";

  /** One string, because a list of millions of short lines takes many times their size. */
  private String givenBack = "";

  private int position;
  private long linesGivenBack;

  RereadableLines(Lines lines) {
    this.lines = lines;
  }

  @Nullable String next() throws IOException {
    if (linesGivenBack == 0) {
      String line = lines.next();
      ending = lines.ending();
      return line;
    }
    int from = position;
    int to = from;
    while (to < givenBack.length() && "\r\n".indexOf(givenBack.charAt(to)) < 0) {
      to++;
    }
    position = Math.min(givenBack.length(), to + (givenBack.startsWith("\r\n", to) ? 2 : 1));
    ending = givenBack.substring(to, position);
    linesGivenBack--;
    return givenBack.substring(from, to);
  }

  String ending() {
    return ending;
  }

  long number() {
    return lines.number() - linesGivenBack;
  }

  TextFile file() {
    return lines.file();
  }

  /**
   * Gives lines back, to be read again. The text has their endings, and they must be the latest
   * lines read since the last call.
   */
  void giveBack(String text, long count) {
    if (linesGivenBack == 0) {
      givenBack = text;
      position = 0;
    } else {
      position -= text.length();
    }
    linesGivenBack += count;
  }
}
