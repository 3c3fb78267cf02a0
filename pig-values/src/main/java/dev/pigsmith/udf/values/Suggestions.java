package dev.pigsmith.udf.values;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** Offers the name that a user probably meant. */
public final class Suggestions {
  private Suggestions() {}

  /** A sentence with a leading space, or nothing if no name is near. */
  public static String didYouMean(String misspelt, Collection<String> names) {
    int tolerated = Math.max(1, misspelt.length() / 4);
    return names.stream()
        .filter(name -> distance(misspelt, name) <= tolerated)
        .min(Comparator.comparingInt(name -> distance(misspelt, name)))
        .map(name -> " Did you mean " + name + "?")
        .orElse("");
  }

  /** The letters added, dropped or changed, and the neighbours swapped, whatever the case. */
  public static int distance(String first, String second) {
    String a = first.toLowerCase(Locale.ROOT);
    String b = second.toLowerCase(Locale.ROOT);
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int change = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(change, 1 + Math.min(edits[i - 1][j], edits[i][j - 1]));
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
