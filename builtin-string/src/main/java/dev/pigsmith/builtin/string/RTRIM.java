package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The text without what TRIM removes from its end.",
    examples = "CONCAT('|', RTRIM(' fox  '), '|') => | fox|")
public class RTRIM extends EvalFunc {
  public String eval(String text) {
    int end = text.length();
    while (end > 0 && text.charAt(end - 1) <= ' ') {
      end--;
    }
    return text.substring(0, end);
  }
}
