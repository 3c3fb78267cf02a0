package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "Whether two texts are equal, character by character, apart from case.",
    examples = {
      "EqualsIgnoreCase('Fox', 'FOX') => true",
      "EqualsIgnoreCase('straße', 'STRASSE') => false"
    })
public class EqualsIgnoreCase extends FilterFunc {
  // String.equalsIgnoreCase ignores the case of characters beyond 16 bits only from Java 16 on.
  public boolean eval(String a, String b) {
    if (a.length() != b.length()) {
      return false;
    }
    for (int i = 0; i < a.length(); ) {
      int x = a.codePointAt(i);
      int y = b.codePointAt(i);
      if (x != y && folded(x) != folded(y)) {
        return false;
      }
      i += Character.charCount(x);
    }
    return true;
  }

  private static int folded(int character) {
    if (character < 0x80) {
      return character >= 'A' && character <= 'Z' ? character + ('a' - 'A') : character;
    }
    return Character.toLowerCase(Character.toUpperCase(character));
  }
}
