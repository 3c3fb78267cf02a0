package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The nth part of a text, counted from 1, or from -1 at the end; null if there is none. The delimiter is"
            + " no regular expression, and an empty one makes each character a part.",
    examples = {
      "SPLIT_PART('a.b.c', '.', 2) => b",
      "SPLIT_PART('a.b.c', '.', -1) => c",
      "SPLIT_PART('a.b.c', '.', 4) => null",
      "SPLIT_PART('a.b.c', '.', 0) => fails: from 1"
    })
public class SPLIT_PART extends EvalFunc {
  public @Nullable String eval(String text, String delimiter, int n) {
    if (n == 0) {
      throw new IllegalArgumentException("parts are counted from 1, or from -1 at the end");
    }
    int wanted = n > 0 ? n : count(text, delimiter) + n + 1;
    for (int start = 0, part = 1; part <= wanted; part++) {
      int end = endOfPart(text, delimiter, start);
      if (part == wanted) {
        return text.substring(start, end);
      }
      if (end == text.length()) {
        break;
      }
      start = end + delimiter.length();
    }
    return null;
  }

  private static int count(String text, String delimiter) {
    int parts = 1;
    for (int end = endOfPart(text, delimiter, 0); end < text.length(); parts++) {
      end = endOfPart(text, delimiter, end + delimiter.length());
    }
    return parts;
  }

  private static int endOfPart(String text, String delimiter, int start) {
    if (delimiter.isEmpty() && start < text.length()) {
      return text.offsetByCodePoints(start, 1);
    }
    int end = text.indexOf(delimiter, start);
    return end < 0 ? text.length() : end;
  }
}
