package dev.pigsmith.bundle;

import dev.pigsmith.builtin.bag.SUM;
import dev.pigsmith.builtin.datetime.ToDate;
import dev.pigsmith.builtin.math.ABS;
import dev.pigsmith.builtin.string.UPPER;
import dev.pigsmith.test.PigScript;
import dev.pigsmith.udf.Try;

/** Scripts in which the bare names are ours. */
final class Scripts {
  private Scripts() {}

  static PigScript of(String text) {
    return PigScript.of(text).importing(ABS.class, UPPER.class, ToDate.class, SUM.class, Try.class);
  }
}
