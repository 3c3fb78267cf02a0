package dev.pigsmith.builtin.string;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.FilterFunc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(value = "Whether the part occurs in the text.", examples = "CONTAINS('walnut', 'ln') => true")
public class CONTAINS extends FilterFunc {
  public boolean eval(String text, String part) {
    return text.contains(part);
  }
}
