package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "Whether the text ends with the suffix.",
    examples = "ENDSWITH('walnut', 'wal') => false")
public class ENDSWITH extends FilterFunc {
  public boolean eval(String text, String suffix) {
    return text.endsWith(suffix);
  }
}
