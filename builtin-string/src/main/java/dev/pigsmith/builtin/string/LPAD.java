package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "Fills a text on the left up to a length, of 10 million characters at most. A longer text loses its end.",
    examples = {
      "LPAD('7', 3, '0') => 007",
      "LPAD('walnut', 3, '0') => wal",
      "LPAD('7', 2000000000, '0') => fails: the limit is 10000000"
    })
public class LPAD extends Padding {
  @Override
  String join(String text, String filling) {
    return filling + text;
  }
}
