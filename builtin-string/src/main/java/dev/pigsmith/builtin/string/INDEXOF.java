package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The position, from 0, of the first occurrence at or after start; -1 if there is none.",
    examples = {
      "INDEXOF('hello', 'l') => 2",
      "INDEXOF('hello', 'l', 3) => 3",
      "INDEXOF('hello', 'z') => -1"
    })
public class INDEXOF extends EvalFunc {
  public int eval(String text, String sought) {
    return CodePoints.position(text, text.indexOf(sought));
  }

  public int eval(String text, String sought, int start) {
    return CodePoints.position(text, text.indexOf(sought, CodePoints.offset(text, start)));
  }
}
