package dev.pigsmith.builtin.aggregate;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;

@Pure
@Doc(
    value =
        "The value at the lowest key, or the row if the first bag has several columns. Write MIN_BY(rows.x, rows.key)."
            + " A null value or key is skipped, the lowest value wins a tie, and untyped keys compare as doubles.",
    examples = "MIN_BY({('a'), ('b')}, {(9), (1)}) => b")
public class MIN_BY extends ExtremeBy {
  public MIN_BY() {
    super(-1);
  }
}
