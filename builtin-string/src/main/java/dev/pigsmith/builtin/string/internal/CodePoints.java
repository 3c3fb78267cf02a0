package dev.pigsmith.builtin.string.internal;

import java.util.function.IntUnaryOperator;

/** Positions in text, counted in characters rather than in UTF-16 units. */
public final class CodePoints {
  private CodePoints() {}

  public static int count(String text) {
    return text.codePointCount(0, text.length());
  }

  /** The UTF-16 offset of a character's position, kept within the text. */
  public static int offset(String text, int position) {
    int count = count(text);
    int within = Math.max(0, Math.min(position, count));
    return count == text.length() ? within : text.offsetByCodePoints(0, within);
  }

  /** The position at a UTF-16 offset; -1, for a search that failed, stays. */
  public static int position(String text, int offset) {
    return offset <= 0 ? offset : text.codePointCount(0, offset);
  }

  public static boolean splitsACharacter(String text, int offset) {
    return offset > 0
        && offset < text.length()
        && Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset));
  }

  public static String mapFirst(String text, IntUnaryOperator change) {
    if (text.isEmpty()) {
      return text;
    }
    int first = text.codePointAt(0);
    int changed = change.applyAsInt(first);
    if (changed == first) {
      return text;
    }
    return new StringBuilder(text.length())
        .appendCodePoint(changed)
        .append(text.substring(Character.charCount(first)))
        .toString();
  }
}
