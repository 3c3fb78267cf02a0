package dev.pigsmith.builtin.aggregate;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "The value at the highest key, or the row if the first bag has several columns. Write MAX_BY(rows.x, rows.key)."
            + " A null value or key is skipped, the highest value wins a tie, and untyped keys compare as doubles.",
    examples = {
      "MAX_BY({('a'), ('b')}, {(9), (1)}) => a",
      "MAX_BY({('a', 1), ('b', 2)}, {(1), (9)}) => (b,2)"
    })
public class MAX_BY extends ExtremeBy {
  public MAX_BY() {
    super(1);
  }
}
