package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import java.util.Locale;

@Pure
@GeneratedAlias
@Doc(
    value = "The text in upper case, whatever the locale.",
    examples = "UPPER('straße') => STRASSE")
public class UPPER extends EvalFunc {
  public String eval(String text) {
    return text.toUpperCase(Locale.ROOT);
  }
}
