package dev.pigsmith.storage.internal.json;

import dev.pigsmith.udf.data.ValueText;
import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import dev.pigsmith.udf.support.io.TextFile;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Cuts a file into the texts of its objects, one at a time, whichever way it is laid out. */
abstract class JsonObjects implements Closeable {
  private static final int MOST_LOOKED_AT = 1 << 12;

  /**
   * Returns null after the last.
   *
   * @throws BadRow after moving past something that is no object
   */
  abstract @Nullable String next() throws IOException;

  /** Where the latest object starts. */
  abstract long line();

  /** Those of a split. The first split reads all of a file that is not JSON Lines. */
  static JsonObjects of(Lines split) throws IOException {
    if (isJsonLines(split.file())) {
      return new OnLines(split);
    }
    return new JsonDocument(split.startsFile() ? split.file().lines() : null);
  }

  private static boolean isJsonLines(TextFile file) throws IOException {
    StringBuilder start = new StringBuilder();
    try (Lines lines = file.lines()) {
      for (int c; start.length() < MOST_LOOKED_AT && (c = lines.nextCharacter()) >= 0; ) {
        if (start.length() > 0 || c > ' ') {
          start.append((char) c);
        }
      }
    }
    String[] lines = start.toString().split("[\r\n]+", 3);
    String first = lines[0].trim();
    if (first.startsWith("{") && (lines.length == 1 || first.endsWith("}"))) {
      return true;
    }
    // A broken first line is only a bad row if an object starts the next, where none could nest.
    boolean objectFollows =
        lines.length > 1
            && lines[1].startsWith("{")
            && !first.endsWith("[")
            && !first.endsWith(",");
    return objectFollows || !(first.startsWith("{") || first.startsWith("["));
  }

  static BadRow noObject(long line, String text) {
    return new BadRow(
        line,
        ValueText.of(text)
            + " is not a whole object. A file holds objects, one on each line or in one array, in UTF-8");
  }

  private static final class OnLines extends JsonObjects {
    private final Lines lines;

    OnLines(Lines lines) {
      this.lines = lines;
    }

    @Override
    @Nullable String next() throws IOException {
      for (String line; (line = lines.next()) != null; ) {
        String object = line.trim();
        if (object.startsWith("{") && object.endsWith("}")) {
          return line;
        }
        if (!object.isEmpty() || line.indexOf('\0') >= 0) {
          throw noObject(lines.number(), line);
        }
      }
      return null;
    }

    @Override
    long line() {
      return lines.number();
    }

    @Override
    public void close() {}
  }
}
