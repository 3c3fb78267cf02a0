package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "Fills a text on the right up to a length, of 10 million characters at most. A longer text loses its end.",
    examples = "RPAD('7', 4, 'ab') => 7aba")
public class RPAD extends Padding {
  @Override
  String join(String text, String filling) {
    return text + filling;
  }
}
