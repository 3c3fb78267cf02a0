package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.builtin.string.internal.Replacement;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "Replaces each match of a Java regular expression. In the replacement, $1 is a group and a"
            + " backslash escapes.",
    examples = {
      "REPLACE('a|b|c', '\\\\|', ',') => a,b,c",
      "REPLACE('a.b', '(a)', '<$1>') => <a>.b",
      "REPLACE('a(b', '(', 'x') => fails: not a regular expression"
    })
public class REPLACE extends EvalFunc {
  public String eval(String text, Regex regex, Replacement replacement) {
    return replacement.replaceAll(text, regex);
  }
}
