package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.jspecify.annotations.Nullable;

@Pure
@GeneratedAlias
@Doc(
    value =
        "A group of the first match of a Java regular expression; group 0 is the whole match. Null"
            + " if there is no match or no such group. With 'true' in DEFINE, the pattern must match the whole text.",
    examples = {
      "REGEX_EXTRACT('Heat (1995)', '\\\\((\\\\d{4})\\\\)', 1) => 1995",
      "DEFINE Whole REGEX_EXTRACT('true'); Whole('abc', '(b)', 1) => null"
    })
public class REGEX_EXTRACT extends EvalFunc {
  private final boolean whole;

  public REGEX_EXTRACT() {
    this("false");
  }

  public REGEX_EXTRACT(String whole) {
    this.whole = Boolean.parseBoolean(whole);
  }

  public @Nullable String eval(String text, Regex regex, int group) {
    boolean matched = whole ? regex.matchesAll(text) : regex.findFirst(text);
    return matched && group >= 0 && group <= regex.groupCount() ? regex.group(group) : null;
  }
}
