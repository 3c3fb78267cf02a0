package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import java.util.Locale;

@Pure
@GeneratedAlias
@Doc(value = "The text in lower case, whatever the locale.", examples = "LOWER('TITLE') => title")
public class LOWER extends EvalFunc {
  public String eval(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
