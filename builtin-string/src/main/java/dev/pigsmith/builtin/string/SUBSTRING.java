package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The characters from start up to, but not including, stop, counted from 0. A stop past the"
            + " end is the end; a start that is negative, or past stop or the end, gives null.",
    examples = {"SUBSTRING('walnut', 3, 99) => nut", "SUBSTRING('walnut', 4, 2) => null"})
public class SUBSTRING extends EvalFunc {
  public @Nullable String eval(String text, int start, int stop) {
    int count = CodePoints.count(text);
    int end = Math.min(stop, count);
    if (start < 0 || start > end) {
      return null;
    }
    return count == text.length()
        ? text.substring(start, end)
        : text.substring(CodePoints.offset(text, start), CodePoints.offset(text, end));
  }
}
