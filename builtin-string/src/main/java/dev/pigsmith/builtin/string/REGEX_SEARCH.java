package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "A bag of group 1 of each match of a Java regular expression, or of each whole match if it"
            + " has no group. Null if nothing matches.",
    examples = {
      "REGEX_SEARCH('a=1 b=22', '=([0-9]+)') => {(1),(22)}",
      "REGEX_SEARCH('abc', '[0-9]') => null"
    })
public class REGEX_SEARCH extends EvalFunc {
  @Returns("bag_0:{(match:chararray)}")
  public @Nullable List<@Nullable String> eval(String text, Regex regex) {
    List<@Nullable String> matches = new ArrayList<>();
    for (boolean found = regex.findFirst(text); found; found = regex.findNext()) {
      matches.add(regex.group(Math.min(1, regex.groupCount())));
    }
    return matches.isEmpty() ? null : matches;
  }
}
