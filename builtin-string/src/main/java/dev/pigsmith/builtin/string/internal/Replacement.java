package dev.pigsmith.builtin.string.internal;

/** What replaces a match: text in which $1 or ${name} is a group, and a backslash escapes. */
public final class Replacement {
  private final String template;
  private final boolean plain;

  public Replacement(String template) {
    this.template = template;
    plain = template.indexOf('$') < 0 && template.indexOf('\\') < 0;
  }

  public String replaceAll(String text, Regex regex) {
    if (plain && template.length() == 1 && regex.onlyCharacter() >= 0) {
      return text.replace((char) regex.onlyCharacter(), template.charAt(0));
    }
    if (!regex.findFirst(text)) {
      return text;
    }
    StringBuilder out = new StringBuilder(text.length() + template.length());
    int from = 0;
    do {
      out.append(text, from, regex.start());
      if (plain) {
        out.append(template);
      } else {
        expand(regex, out);
      }
      from = regex.end();
    } while (regex.findNext());
    return out.append(text, from, text.length()).toString();
  }

  private void expand(Regex match, StringBuilder out) {
    for (int i = 0; i < template.length(); ) {
      char c = template.charAt(i++);
      if (c == '$') {
        i = appendGroup(match, i, out);
      } else if (c != '\\') {
        out.append(c);
      } else if (i < template.length()) {
        out.append(template.charAt(i++));
      } else {
        throw new IllegalArgumentException("the replacement ends in a backslash; double it");
      }
    }
  }

  /** Returns the offset after the reference that starts at {@code at}. */
  private int appendGroup(Regex match, int at, StringBuilder out) {
    int close = template.startsWith("{", at) ? template.indexOf('}', at) : -1;
    int next = close + 1;
    String group;
    if (close >= 0) {
      group = match.group(template.substring(at + 1, close));
    } else if (digit(at) >= 0) {
      // As in Java, further digits count while the pattern has such a group.
      int number = digit(at);
      for (next = at + 1;
          digit(next) >= 0 && number * 10 + digit(next) <= match.groupCount();
          next++) {
        number = number * 10 + digit(next);
      }
      group = match.group(number);
    } else {
      throw new IllegalArgumentException(
          "a $ in the replacement starts a group such as $1; put a backslash before a plain $");
    }
    out.append(group == null ? "" : group);
    return next;
  }

  private int digit(int at) {
    char c = at < template.length() ? template.charAt(at) : ' ';
    return c >= '0' && c <= '9' ? c - '0' : -1;
  }
}
