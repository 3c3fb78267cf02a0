package dev.pigsmith.builtin.string.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A format of {@link java.util.Formatter}, parsed once. */
public final class Template {
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:(\\d+)\\$)?([-#+ 0,(<]*)(\\d+)?(?:\\.(\\d+))?([tT]?[a-zA-Z%])");

  private static final int MOST_WIDTH = 100_000;

  /** Reads a value that may be untyped as the wanted class; null if it does not convert. */
  public interface Reader {
    @Nullable Object read(int index, Object value, Class<?> wanted) throws IOException;
  }

  /** The text before each specifier, and after the last. */
  private final String[] texts;

  private final Specifier[] specifiers;

  public Template(String format) {
    List<String> between = new ArrayList<>();
    List<Specifier> found = new ArrayList<>();
    StringBuilder text = new StringBuilder();
    Matcher match = SPECIFIER.matcher(format);
    int from = 0;
    int next = 0;
    int last = -1;
    for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', from)) {
      if (!match.region(at, format.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "the % at position " + at + " starts no specifier; write %% for a percent sign");
      }
      text.append(format, from, at);
      from = match.end();
      checkSize("width", match.group(3));
      checkSize("precision", match.group(4));
      String conversion = match.group(5);
      if (conversion.equals("%") || conversion.equals("n")) {
        text.append(
            match.group().equals("%n") ? "\n" : String.format(Locale.US, match.group(), ""));
        continue;
      }
      String flags = match.group(2);
      if (!flags.contains("<")) {
        last = match.group(1) == null ? next++ : Integer.parseInt(match.group(1)) - 1;
      }
      found.add(
          new Specifier(last, flags.replace("<", ""), match.group(3), match.group(4), conversion));
      between.add(text.toString());
      text.setLength(0);
    }
    between.add(text.append(format, from, format.length()).toString());
    texts = between.toArray(new String[0]);
    specifiers = found.toArray(new Specifier[0]);
  }

  private static void checkSize(String name, @Nullable String digits) {
    if (digits != null && Double.parseDouble(digits) > MOST_WIDTH) {
      throw new IllegalArgumentException(
          "a specifier's " + name + " is over the limit of " + MOST_WIDTH);
    }
  }

  /** Returns null if an untyped value does not convert. */
  public @Nullable String apply(Object[] values, Reader reader) throws IOException {
    StringBuilder out = new StringBuilder(64).append(texts[0]);
    for (int i = 0; i < specifiers.length; i++) {
      Specifier specifier = specifiers[i];
      if (specifier.index < 0 || specifier.index >= values.length) {
        throw new IllegalArgumentException("the specifier " + specifier + " has no value");
      }
      Object value = values[specifier.index];
      if (value.getClass() != specifier.wanted && !(value instanceof Number)) {
        value = reader.read(specifier.index, value, specifier.wanted);
      }
      if (value == null) {
        return null;
      }
      specifier.append(value, out);
      out.append(texts[i + 1]);
    }
    return out.toString();
  }
}
