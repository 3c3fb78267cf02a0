package dev.pigsmith.builtin.window.internal;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.values.NameMatch;
import dev.pigsmith.udf.values.Suggestions;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** Reads one of OVER's arguments, word by word. */
final class Clause {
  private static final Pattern WORD =
      Pattern.compile("'(?:[^']++|'')*+'|\"[^\"]*+\"|[(),]|[^\\s(),]++");

  private final String text;
  private final Deque<String> words = new ArrayDeque<>();
  final Schema columns;

  Clause(String text, Schema columns) {
    this.text = text;
    this.columns = columns;
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(word.group());
    }
  }

  WrongCallException refusal(String problem) {
    return new WrongCallException("OVER cannot take '" + text + "'. " + problem);
  }

  private WrongCallException lacks(String wanted) {
    return refusal(
        "It needs "
            + wanted
            + (words.isEmpty() ? " at its end." : " in place of " + words.peek() + "."));
  }

  private boolean isAt(String pattern) {
    return !words.isEmpty() && words.element().matches(pattern);
  }

  /** Consumes this word, in any case, if it comes next. */
  boolean skip(String word) {
    return word.equalsIgnoreCase(words.peek()) && words.poll() != null;
  }

  Clause expect(String word) {
    if (!skip(word)) {
      throw lacks("'" + word + "'");
    }
    return this;
  }

  void expectEnd() {
    if (!words.isEmpty()) {
      throw lacks("to end");
    }
  }

  String take(String pattern, String wanted) {
    if (!isAt(pattern)) {
      throw lacks(wanted);
    }
    return words.remove();
  }

  long count() {
    return Long.parseLong(take("\\d{1,15}", "a whole number"));
  }

  /** Reads a duration of a fixed length. */
  long millis(String duration) {
    try {
      return duration.matches("(?i)P\\d{1,9}W")
          ? Duration.ofDays(7 * Long.parseLong(duration.replaceAll("\\D", ""))).toMillis()
          : Duration.parse(duration).toMillis();
    } catch (DateTimeParseException | ArithmeticException e) {
      throw refusal(
          "A duration is weeks, or days, hours, minutes or seconds, in ISO 8601, such as PT30M.");
    }
  }

  /**
   * Consumes IGNORE NULLS or RESPECT NULLS if one comes next, and returns whether it is the first.
   */
  private boolean ignoresNulls() {
    boolean ignores = skip("IGNORE");
    if (ignores || skip("RESPECT")) {
      expect("NULLS");
    }
    return ignores;
  }

  /**
   * Consumes a call's last parenthesis, and IGNORE NULLS too, since SQL's engines put that before
   * or after it.
   */
  boolean closesIgnoringNulls() {
    boolean before = ignoresNulls();
    expect(")");
    return before || ignoresNulls();
  }

  /**
   * Consumes and returns quoted text, a number or a boolean if one comes next. Returns null
   * otherwise.
   */
  @Nullable Object literal() {
    if (isAt("(?s)'.*'|\".*\"")) {
      String quoted = words.remove();
      String inner = quoted.substring(1, quoted.length() - 1);
      return quoted.startsWith("'") ? inner.replace("''", "'") : inner;
    }
    if (isAt("-?\\d{1,18}")) {
      Long number = Long.valueOf(words.remove());
      return number == number.intValue() ? (Object) number.intValue() : (Object) number;
    }
    if (isAt("-?\\d*\\.?\\d+([eE][-+]?\\d+)?")) {
      return Double.valueOf(words.remove());
    }
    return isAt("(?i)true|false") ? Boolean.valueOf(words.remove()) : null;
  }

  /** Consumes a column's name, or $n, and returns its position. */
  int column() {
    String name = take("[\\w$:]+", "a column");
    if (name.matches("\\$\\d{1,9}") && Integer.parseInt(name.substring(1)) < columns.size()) {
      return Integer.parseInt(name.substring(1));
    }
    List<String> names =
        columns.getFields().stream()
            .map(field -> field.alias == null ? "" : field.alias)
            .collect(toList());
    List<String> meant = NameMatch.meantInPig(name, names);
    if (meant.isEmpty()) {
      throw refusal(
          "The bag has no column "
              + name
              + ", but has "
              + names
              + "."
              + Suggestions.didYouMean(name, names));
    }
    if (meant.size() > 1) {
      throw refusal(name + " may be any of " + meant + ".");
    }
    return names.indexOf(meant.get(0));
  }

  FieldSchema typeOf(int column) {
    return columns.getFields().get(column);
  }
}
