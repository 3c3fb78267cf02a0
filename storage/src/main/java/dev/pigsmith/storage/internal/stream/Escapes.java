package dev.pigsmith.storage.internal.stream;

import dev.pigsmith.udf.values.Bytes;
import java.util.Locale;
import org.apache.pig.data.DataByteArray;
import org.jspecify.annotations.Nullable;

/** Backslash escapes that keep a field on its line, between its tabs, and in valid UTF-8. */
public final class Escapes {
  private static final String SPECIAL = "\\\t\n\r";
  private static final String LETTERS = "\\tnr";

  private Escapes() {}

  /**
   * Appends text to a line with escapes. {@link Bytes} must have marked its bytes that are not
   * UTF-8.
   */
  public static void append(StringBuilder line, @Nullable String text) {
    if (text == null) {
      line.append("\\N");
      return;
    }
    for (int i = 0, point; i < text.length(); i += Character.charCount(point)) {
      point = text.codePointAt(i);
      if (SPECIAL.indexOf(point) >= 0) {
        line.append('\\').append(LETTERS.charAt(SPECIAL.indexOf(point)));
      } else if (point < ' ' || Bytes.isEscapedByte(point)) {
        line.append(String.format(Locale.ROOT, "\\x%02x", point & 0xFF));
      } else {
        line.appendCodePoint(point);
      }
    }
  }

  /** A backslash that starts no escape stands for itself. */
  public static @Nullable DataByteArray read(byte[] line, int from, int to) {
    if (to - from == 2 && line[from] == '\\' && line[from + 1] == 'N') {
      return null;
    }
    byte[] field = new byte[to - from];
    int length = 0;
    for (int i = from; i < to; i++) {
      int value = line[i];
      if (value == '\\' && i + 1 < to) {
        int letter = LETTERS.indexOf(line[i + 1]);
        int hex = line[i + 1] == 'x' && i + 3 < to ? hex(line[i + 2], line[i + 3]) : -1;
        if (letter >= 0) {
          value = SPECIAL.charAt(letter);
          i += 1;
        } else if (hex >= 0) {
          value = hex;
          i += 3;
        }
      }
      field[length++] = (byte) value;
    }
    return length == field.length ? new DataByteArray(field) : new DataByteArray(field, 0, length);
  }

  /** Negative unless both are hexadecimal digits. */
  private static int hex(byte high, byte low) {
    return (Character.digit(high & 0xFF, 16) << 4) | Character.digit(low & 0xFF, 16);
  }
}
