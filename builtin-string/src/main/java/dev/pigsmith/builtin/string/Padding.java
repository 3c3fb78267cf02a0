package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.CodePoints;
import dev.pigsmith.udf.EvalFunc;

/** What LPAD and RPAD share. */
abstract class Padding extends EvalFunc {
  private static final int LONGEST = 10_000_000;

  abstract String join(String text, String filling);

  public String eval(String text, int length, String pad) {
    int missing = Math.max(length, 0) - CodePoints.count(text);
    if (missing <= 0) {
      return text.substring(0, CodePoints.offset(text, length));
    }
    if (length > LONGEST) {
      throw new IllegalArgumentException("the limit is " + LONGEST + " characters");
    }
    if (pad.isEmpty()) {
      throw new IllegalArgumentException("the pad is empty");
    }
    StringBuilder filling = new StringBuilder(missing);
    int each = CodePoints.count(pad);
    for (; missing >= each; missing -= each) {
      filling.append(pad);
    }
    return join(text, filling.append(pad, 0, CodePoints.offset(pad, missing)).toString());
  }
}
