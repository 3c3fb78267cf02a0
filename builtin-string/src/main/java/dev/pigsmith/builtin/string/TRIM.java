package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The text without spaces and control characters (up to U+0020) at either end.",
    examples = "TRIM('  red fox ') => red fox")
public class TRIM extends EvalFunc {
  public String eval(String text) {
    return text.trim();
  }
}
