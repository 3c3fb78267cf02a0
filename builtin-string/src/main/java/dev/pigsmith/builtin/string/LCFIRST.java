package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The text with its first character in lower case.",
    examples = "LCFIRST('Red Fox') => red Fox")
public class LCFIRST extends EvalFunc {
  public String eval(String text) {
    return CodePoints.mapFirst(text, Character::toLowerCase);
  }
}
