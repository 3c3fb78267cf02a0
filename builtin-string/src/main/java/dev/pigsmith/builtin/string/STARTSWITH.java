package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value = "Whether the text starts with the prefix.",
    examples = "STARTSWITH('walnut', 'wal') => true")
public class STARTSWITH extends FilterFunc {
  public boolean eval(String text, String prefix) {
    return text.startsWith(prefix);
  }
}
