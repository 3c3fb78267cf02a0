package dev.pigsmith.storage.internal.csv;

import dev.pigsmith.udf.internal.io.Lines;
import dev.pigsmith.udf.internal.io.TextFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Lines that can be given back, so that a faulty quote does not swallow the rows after it. */
final class LineQueue {
  private final Lines lines;
  private final Deque<String> givenBack = new ArrayDeque<>();
  private String ending = "";

  LineQueue(Lines lines) {
    this.lines = lines;
  }

  @Nullable String next() throws IOException {
    String whole = givenBack.poll();
    if (whole == null) {
      String line = lines.next();
      ending = lines.ending();
      return line;
    }
    int end = whole.length();
    end -= whole.endsWith("\r\n") ? 2 : whole.endsWith("\n") || whole.endsWith("\r") ? 1 : 0;
    ending = whole.substring(end);
    return whole.substring(0, end);
  }

  String ending() {
    return ending;
  }

  long number() {
    return lines.number() - givenBack.size();
  }

  TextFile file() {
    return lines.file();
  }

  /** Takes the latest line that is out, with its ending. */
  void giveBack(String whole) {
    givenBack.push(whole);
  }
}
