package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Values;
import org.apache.pig.data.Tuple;

@Pure
@Doc(
    value =
        "A tuple of the pieces between the matches of a Java regular expression, by default one"
            + " white-space character. A positive limit is the most pieces; empty pieces at the end"
            + " are dropped unless there is a limit. To split at a dot or a bar, write '[.]' or '[|]'.",
    examples = {
      "STRSPLIT('a,b,,', ',') => (a,b)",
      "STRSPLIT('a,b,,', ',', -1) => (a,b,,)",
      "STRSPLIT('a.b.c', '[.]', 2) => (a,b.c)"
    })
public class STRSPLIT extends EvalFunc {
  private final Regex space = new Regex("\\s");

  @Returns(checked = false)
  public Tuple eval(String text) {
    return eval(text, space, 0);
  }

  @Returns(checked = false)
  public Tuple eval(String text, Regex regex) {
    return eval(text, regex, 0);
  }

  @Returns(checked = false)
  public Tuple eval(String text, Regex regex, int limit) {
    return Values.tupleOf(regex.split(text, limit));
  }
}
