package dev.pigsmith.builtin.string;

import dev.pigsmith.builtin.string.internal.Regex;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.util.List;

@Pure
@Doc(
    value = "A bag of the pieces that STRSPLIT gives.",
    examples = "STRSPLITTOBAG('a,b', ',') => {(a),(b)}")
public class STRSPLITTOBAG extends EvalFunc {
  private final Regex space = new Regex("\\s");

  public List<String> eval(String text) {
    return eval(text, space, 0);
  }

  public List<String> eval(String text, Regex regex) {
    return eval(text, regex, 0);
  }

  public List<String> eval(String text, Regex regex, int limit) {
    return regex.split(text, limit);
  }
}
