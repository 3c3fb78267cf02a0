package dev.pigsmith.builtin.string;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.builtin.string.internal.CharacterSet;
import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.builtin.string.internal.Replacement;
import dev.pigsmith.builtin.string.internal.Template;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Each shortcut against the JDK's general path. */
class FastPathsTest {
  private static Arbitrary<String> joined(int most, String... pieces) {
    return Arbitraries.of(pieces).list().ofMaxSize(most).map(list -> String.join("", list));
  }

  @Provide
  Arbitrary<String> texts() {
    return joined(8, "a", "b", "ab", "A", "|", ".", "(", " ", "1", "é");
  }

  @Provide
  Arbitrary<String> patterns() {
    return joined(
        4,
        "a",
        "b",
        "\\|",
        "\\.",
        "\\(",
        ".",
        "|",
        "*",
        "?",
        "+",
        "{0,1}",
        "(a)",
        "(?<n>b?)",
        "[ab]",
        "\\d",
        "^",
        "$",
        "\\b",
        "(?i)",
        "(?<=a)",
        "\\Q\\E",
        "\\G",
        " ",
        "(?x)");
  }

  @Provide
  Arbitrary<String> replacements() {
    return joined(3, "x", "1", "$0", "$1", "${n}", "\\$", "\\\\", "$", "\\");
  }

  @Provide
  Arbitrary<String> formats() {
    return joined(
        3, "%s", "%S", "%5s", "%-5s", "%.2s", "%6.1S", "%d", "%7d", "%-7d", "%07d", "%01d", "%2$s",
        "%<s", "%1$d", "%+d", "%x", "%05s", "%-d", "%.1d", "%%", "%n", "|", "%");
  }

  private static Object outcome(Callable<Object> call) {
    try {
      return call.call();
    } catch (Exception e) {
      return "fails";
    }
  }

  @Property(seed = "1", tries = 30_000)
  void splitting(
      @ForAll("texts") String text,
      @ForAll("patterns") String pattern,
      @ForAll @IntRange(min = -1, max = 3) int limit) {
    assertThat(outcome(() -> new Regex(pattern).split(text, limit)))
        .isEqualTo(outcome(() -> List.of(Pattern.compile(pattern).split(text, limit))));
  }

  @Property(seed = "2", tries = 30_000)
  void replacing(
      @ForAll("texts") String text,
      @ForAll("patterns") String pattern,
      @ForAll("replacements") String with) {
    assertThat(outcome(() -> new Replacement(with).replaceAll(text, new Regex(pattern))))
        .isEqualTo(outcome(() -> text.replaceAll(pattern, with)));
    assertThat(outcome(() -> new Regex(pattern).matchesAll(text)))
        .isEqualTo(outcome(() -> text.matches(pattern)));
  }

  @Property(seed = "3", tries = 20_000)
  void formatting(
      @ForAll("formats") String format,
      @ForAll long n,
      @ForAll("texts") String text,
      @ForAll int m) {
    Object[] values = {n, text, m};
    assertThat(outcome(() -> new Template(format).apply(values, (index, value, wanted) -> value)))
        .isEqualTo(outcome(() -> String.format(Locale.US, format, values)));
  }

  @Property(seed = "4", tries = 5_000)
  void tokenizingAndIgnoringCase(@ForAll("texts") String text, @ForAll("texts") String other) {
    List<Object> words = Collections.list(new StringTokenizer(text + "😀😁" + text, other + "😁"));
    assertThat(new TOKENIZE().eval(text + "😀😁" + text, new CharacterSet(other + "😁")))
        .isEqualTo(words);
    assertThat(new EqualsIgnoreCase().eval(text, other)).isEqualTo(text.equalsIgnoreCase(other));
  }
}
