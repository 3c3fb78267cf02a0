package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "The position, from 0, of the last occurrence at or before start; -1 if there is none.",
    examples = {"LAST_INDEX_OF('a-b-c', '-') => 3", "LAST_INDEX_OF('a-b-c', '-', 2) => 1"})
public class LAST_INDEX_OF extends EvalFunc {
  public int eval(String text, String sought) {
    return CodePoints.position(text, text.lastIndexOf(sought));
  }

  public int eval(String text, String sought, int start) {
    return start < 0
        ? -1
        : CodePoints.position(text, text.lastIndexOf(sought, CodePoints.offset(text, start)));
  }
}
