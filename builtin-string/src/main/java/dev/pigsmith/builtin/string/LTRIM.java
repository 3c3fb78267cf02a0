package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The text without what TRIM removes from its start.",
    examples = "CONCAT(LTRIM('  fox '), '|') => fox |")
public class LTRIM extends EvalFunc {
  public String eval(String text) {
    int start = 0;
    while (start < text.length() && text.charAt(start) <= ' ') {
      start++;
    }
    return text.substring(start);
  }
}
