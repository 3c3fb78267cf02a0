package dev.pigsmith.storage.internal.json;

import dev.pigsmith.udf.support.io.BadRow;
import dev.pigsmith.udf.support.io.Lines;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The objects of a file that is an array of them, or that spreads each over lines. It only matches
 * brackets, so that one bad object does not spoil the rest; Jackson parses each.
 */
final class JsonDocument extends JsonObjects {
  private final @Nullable Lines source;
  private final StringBuilder value = new StringBuilder();
  private int ahead = ' ';
  private boolean isInArray;
  private long line;

  /** Starts to read a document. The source is null for a split that has no part in the file. */
  JsonDocument(@Nullable Lines source) {
    this.source = source;
  }

  @Override
  @Nullable String next() throws IOException {
    if (source == null) {
      return null;
    }
    while (ahead >= 0 && (isSeparator(ahead) || ahead == (isInArray ? ']' : '['))) {
      isInArray ^= !isSeparator(ahead);
      ahead = source.nextCharacter();
    }
    line = source.number();
    if (ahead < 0) {
      if (isInArray) {
        throw source.file().failure(new BadRow(line, "the file ends before its array does."));
      }
      return null;
    }
    String text = readValue(source);
    if (!text.startsWith("{")) {
      throw noObject(line, text);
    }
    return text;
  }

  private String readValue(Lines source) throws IOException {
    value.setLength(0);
    int depth = 0;
    boolean isInString = false;
    boolean isEscaped = false;
    boolean isWhole = false;
    while (!isWhole) {
      if (ahead < 0 || value.length() >= source.file().recordLimit()) {
        String where = ahead < 0 ? "the file" : source.file().limitAdvice();
        throw source
            .file()
            .failure(
                new BadRow(line, "the value that starts here does not end within " + where + "."));
      }
      char c = (char) ahead;
      value.append(c);
      if (isInString) {
        isInString = isEscaped || c != '"';
        isEscaped = !isEscaped && c == '\\';
      } else {
        isInString = c == '"';
        depth += c == '{' || c == '[' ? 1 : c == '}' || c == ']' ? -1 : 0;
      }
      ahead = source.nextCharacter();
      isWhole =
          depth <= 0
              && !isInString
              && (c == '}' || ahead < 0 || ahead == ']' || isSeparator(ahead));
    }
    return value.toString();
  }

  private static boolean isSeparator(int c) {
    return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
  }

  @Override
  long line() {
    return line;
  }

  @Override
  public void close() throws IOException {
    if (source != null) {
      source.close();
    }
  }
}
