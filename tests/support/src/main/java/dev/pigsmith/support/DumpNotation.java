package dev.pigsmith.support;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Rewrites a line of DUMP so that the order in bags and maps, and rounding, do not show. */
final class DumpNotation {
  private static final String OPENERS = "({[";
  private static final String CLOSERS = ")}]";

  private DumpNotation() {}

  static String canonical(String text) {
    int kind = text.isEmpty() ? -1 : OPENERS.indexOf(text.charAt(0));
    if (kind < 0 || text.charAt(text.length() - 1) != CLOSERS.charAt(kind)) {
      return text.matches("-?\\d+\\.\\d+(E-?\\d+)?")
          ? Double.toString(
              Double.parseDouble(String.format(Locale.ROOT, "%.12e", Double.parseDouble(text))))
          : canonicalEntry(text);
    }
    List<String> members = new ArrayList<>();
    int depth = 0;
    int start = 1;
    for (int i = 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (i == text.length() - 1 || (c == ',' && depth == 0)) {
        members.add(canonical(text.substring(start, i)));
        start = i + 1;
      }
      depth += OPENERS.indexOf(c) >= 0 ? 1 : CLOSERS.indexOf(c) >= 0 ? -1 : 0;
    }
    if (kind > 0) {
      Collections.sort(members);
    }
    return OPENERS.charAt(kind) + String.join(",", members) + CLOSERS.charAt(kind);
  }

  private static String canonicalEntry(String text) {
    int value = text.indexOf('#') + 1;
    return value == 0 ? text : text.substring(0, value) + canonical(text.substring(value));
  }
}
