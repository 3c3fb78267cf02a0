package dev.pigsmith.udf.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds secrets in a text: in any case, with the escapes of a URL, JSON or Java, and cut short
 * before three dots. It decodes the text, since no two encoders escape the same characters.
 */
final class SecretSearch {
  /** A shorter value is found only as a word of its own, since it would be part of many. */
  static final int SHORTEST_PART = 4;

  /** A URL in the query of another, which is quoted in JSON, needs this many. */
  private static final int MOST_DECODINGS = 3;

  private static final String CUT = "...";

  /** One character in UTF-8 with percent signs, or after a backslash. */
  private static final Pattern ESCAPE =
      Pattern.compile(
          "%[0-7]H|%[cd]H%HH|%eH(%HH){2}|%fH(%HH){3}|\\\\uH{4}|\\\\[nrt\"'/\\\\]"
              .replace("H", "[0-9a-f]"));

  private final String text;

  /** The place in the original text of each character, and then that text's length. */
  private final int[] places;

  private SecretSearch(String text, int[] places) {
    this.text = text;
    this.places = places;
  }

  private static SecretSearch of(String text) {
    return new SecretSearch(normalized(text), IntStream.rangeClosed(0, text.length()).toArray());
  }

  /** The text in its normalized form, without the escapes of a URL or of JSON. */
  static String unescaped(String text) {
    return of(text).decoded().text;
  }

  /** Returns the text with {@code ***} for each secret. The secrets must be {@link #normalized}. */
  static String mask(String text, List<NavigableSet<String>> secrets) {
    BitSet hidden = new BitSet();
    SecretSearch search = of(text);
    search.mark(secrets, hidden);
    for (int i = 0; i < MOST_DECODINGS && ESCAPE.matcher(search.text).find(); i++) {
      search = search.decoded();
      search.mark(secrets, hidden);
    }
    StringBuilder shown = new StringBuilder();
    int next = 0;
    for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(next)) {
      shown.append(text, next, start).append("***");
      next = hidden.nextClearBit(start);
    }
    return shown.append(text, next, text.length()).toString();
  }

  /**
   * Makes characters equal that may stand for each other: the two cases, a space and a form's plus
   * sign, and a control character and the question mark that a message shows for it.
   */
  static String normalized(String text) {
    char[] all = text.toCharArray();
    for (int i = 0; i < all.length; i++) {
      char each = all[i];
      all[i] = each == '+' ? ' ' : Character.isISOControl(each) ? '?' : Character.toLowerCase(each);
    }
    return new String(all);
  }

  private void mark(List<NavigableSet<String>> secrets, BitSet hidden) {
    for (NavigableSet<String> sorted : secrets) {
      for (int start = 0; start < text.length(); start++) {
        hidden.set(places[start], places[endOfSecret(sorted, start)]);
      }
    }
  }

  /**
   * Returns where the longest secret that begins at this place ends or is cut off, or else the
   * place itself. It reads on while any secret begins so, which takes little longer for many than
   * for one.
   */
  private int endOfSecret(NavigableSet<String> sorted, int start) {
    int found = start;
    for (int end = start + 1; end <= text.length(); end++) {
      String head = text.substring(start, end);
      String secret = sorted.ceiling(head);
      if (secret == null || !secret.startsWith(head)) {
        break;
      }
      boolean isWhole = secret.length() == head.length();
      if (head.length() < SHORTEST_PART
          ? isWhole && !isInWord(start - 1) && !isInWord(end)
          : isWhole || text.startsWith(CUT, end)) {
        found = end;
      }
    }
    return found;
  }

  private boolean isInWord(int index) {
    return index >= 0 && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  private SecretSearch decoded() {
    StringBuilder plain = new StringBuilder();
    int[] origins = new int[places.length];
    Matcher escape = ESCAPE.matcher(text);
    for (int next = 0; next < text.length(); ) {
      boolean isEscape = escape.region(next, text.length()).lookingAt();
      for (char each :
          (isEscape ? decode(escape.group()) : text.substring(next, next + 1)).toCharArray()) {
        origins[plain.length()] = places[next];
        plain.append(each);
      }
      next = isEscape ? escape.end() : next + 1;
    }
    origins[plain.length()] = places[text.length()];
    return new SecretSearch(normalized(plain.toString()), origins);
  }

  private static String decode(String escape) {
    if (escape.startsWith("%")) {
      byte[] bytes = new byte[escape.length() / 3];
      for (int i = 0; i < bytes.length; i++) {
        bytes[i] = (byte) Integer.parseInt(escape.substring(3 * i + 1, 3 * i + 3), 16);
      }
      return new String(bytes, UTF_8);
    }
    return escape.startsWith("\\u")
        ? String.valueOf((char) Integer.parseInt(escape.substring(2), 16))
        : escape.substring(1).replaceFirst("[nrt]", "?");
  }
}
