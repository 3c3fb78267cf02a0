package dev.pigsmith.storage.internal.csv;

import java.util.regex.Pattern;

/**
 * Keeps a spreadsheet from running stored text, by an apostrophe before it. A file with such
 * apostrophes has a mark beside it, and only from such a file does a LOAD remove them.
 */
final class Formulas {
  static final String MARK = "guarded";

  private static final String SIGNS = "=+-@\t\r";

  /** SUM( or LOG10(, also with a space if an operator comes first. Not +1 (555) or -5 C (cold). */
  private static final Pattern CALL =
      Pattern.compile("\\p{L}[\\d.]{0,3}\\(|[-+@*/&^=<>,;(]\\s*+\\p{L}[\\w.]*+\\s++\\(");

  private Formulas() {}

  /** Whether it starts with =, or starts with +, - or @ and calls a function or a program. */
  static boolean wouldRun(String text) {
    String start = text.trim();
    if (start.isEmpty() || SIGNS.indexOf(start.charAt(0)) < 0) {
      return false;
    }
    int bar = start.indexOf('|');
    return start.charAt(0) == '='
        || CALL.matcher(start).find()
        || (bar >= 0 && start.indexOf('!', bar) >= 0);
  }

  static boolean startsWithSign(String text) {
    return !text.isEmpty() && SIGNS.indexOf(text.charAt(0)) >= 0;
  }

  /** Such text gets one more apostrophe when it is stored, so that a LOAD may always remove one. */
  static boolean looksGuarded(String text) {
    int start = 0;
    while (text.startsWith("'", start)) {
      start++;
    }
    return start > 0 && (startsWithSign(text.substring(start)) || wouldRun(text.substring(start)));
  }
}
