package dev.pigsmith.builtin.string.internal;

/** A set of characters, written as text. */
public final class CharacterSet {
  private final String members;
  private final boolean[] ascii = new boolean[128];

  public CharacterSet(String members) {
    this.members = members;
    for (int i = 0; i < members.length(); i++) {
      if (members.charAt(i) < ascii.length) {
        ascii[members.charAt(i)] = true;
      }
    }
  }

  /** The offset of the first member at or after {@code from}, or the text's length. */
  public int indexIn(String text, int from) {
    for (int i = from; i < text.length(); i++) {
      char unit = text.charAt(i);
      if (unit < ascii.length) {
        if (ascii[unit]) {
          return i;
        }
      } else if (!Character.isLowSurrogate(unit) && members.indexOf(text.codePointAt(i)) >= 0) {
        return i;
      }
    }
    return text.length();
  }
}
