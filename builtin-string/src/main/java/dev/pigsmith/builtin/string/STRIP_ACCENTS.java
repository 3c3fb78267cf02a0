package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.text.Normalizer;
import java.util.regex.Pattern;

@Pure
@Doc(
    value =
        "Removes accents and other combining marks. Letters of their own, such as ø and ß, stay.",
    examples = "STRIP_ACCENTS('Crème brûlée') => Creme brulee")
public class STRIP_ACCENTS extends EvalFunc {
  private static final Pattern MARKS = Pattern.compile("\\p{M}+");

  public String eval(String text) {
    String apart = Normalizer.normalize(text, Normalizer.Form.NFD);
    // Korean syllables come apart too, and must be put together again.
    return Normalizer.normalize(MARKS.matcher(apart).replaceAll(""), Normalizer.Form.NFC);
  }
}
