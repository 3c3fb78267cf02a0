package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.Arrays;

@Pure
@Doc(
    value =
        "The fewest characters to add, drop or change to turn one text into the other. It fails if the product of"
            + " their lengths is above a billion.",
    examples = "LEVENSHTEIN('kitten', 'sitting') => 3")
public class LEVENSHTEIN extends EvalFunc {
  private static final long MOST_STEPS = 1_000_000_000;

  public int eval(String first, String second) {
    int[] a = first.codePoints().toArray();
    int[] b = second.codePoints().toArray();
    if ((long) a.length * b.length > MOST_STEPS) {
      throw new IllegalArgumentException(
          "the product of the lengths is above the limit of " + MOST_STEPS);
    }
    int[] edits = new int[b.length + 1];
    Arrays.setAll(edits, j -> j);
    for (int character : a) {
      int diagonal = edits[0]++;
      for (int j = 1; j <= b.length; j++) {
        int change = diagonal + (character == b[j - 1] ? 0 : 1);
        diagonal = edits[j];
        edits[j] = Math.min(change, 1 + Math.min(diagonal, edits[j - 1]));
      }
    }
    return edits[b.length];
  }
}
