package dev.pigsmith.builtin.url;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "Reads text as a browser reads a web form. A % without two hex digits stays, and bytes that are not UTF-8 become U+FFFD.",
    examples = {"URL_DECODE('a+b%26%C3%A9') => a b&é", "URL_DECODE('100%') => 100%"})
public class URL_DECODE extends EvalFunc {
  public String eval(String text) {
    return decode(text);
  }

  /** Java's URLDecoder refuses a stray percent sign. */
  static String decode(String text) {
    String spaced = text.replace('+', ' ');
    if (spaced.indexOf('%') < 0) {
      return spaced;
    }
    byte[] bytes = spaced.getBytes(UTF_8);
    int length = 0;
    for (int i = 0; i < bytes.length; i++) {
      int escaped =
          bytes[i] == '%' && i + 2 < bytes.length
              ? (Character.digit(bytes[i + 1], 16) << 4) | Character.digit(bytes[i + 2], 16)
              : -1;
      bytes[length++] = escaped < 0 ? bytes[i] : (byte) escaped;
      i += escaped < 0 ? 0 : 2;
    }
    return new String(bytes, 0, length, UTF_8);
  }
}
