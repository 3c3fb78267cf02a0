package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.math.BigDecimal;
import java.time.Instant;

@Pure
@Doc(
    value =
        "The time at some seconds after 1970, to the nearest millisecond, in Pig's default zone.",
    examples = {
      "FROM_UNIXTIME(1700000000) => 2023-11-14T22:13:20.000Z",
      "FROM_UNIXTIME(1.5) => 1970-01-01T00:00:01.500Z",
      "FROM_UNIXTIME(1e30) => fails: no datetime"
    })
public class FROM_UNIXTIME extends EvalFunc {
  /** Up to here, which is 285,000 years, a double holds each millisecond. */
  private static final double MOST_MILLIS = 0x1p53;

  public Instant eval(double seconds) {
    double millis = seconds * 1000;
    if (Double.isNaN(millis) || Math.abs(millis) > MOST_MILLIS) {
      throw new IllegalArgumentException("no datetime is that many seconds from 1970");
    }
    return Instant.ofEpochMilli(Math.round(millis));
  }

  public Instant eval(BigDecimal seconds) {
    return eval(seconds.doubleValue());
  }
}
