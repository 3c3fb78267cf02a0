package dev.pigsmith.builtin.bag;

import dev.pigsmith.udf.Algebraic;

/** What COUNT and COUNT_STAR share. */
abstract class Counting extends Algebraic<Counting.Count> {
  static final class Count {
    long rows;
  }

  public Count start() {
    return new Count();
  }

  public void merge(Count into, Count from) {
    into.rows += from.rows;
  }

  public long result(Count count) {
    return count.rows;
  }
}
