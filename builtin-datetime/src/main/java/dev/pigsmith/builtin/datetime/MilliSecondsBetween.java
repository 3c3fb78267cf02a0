package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The time from y to x, in milliseconds.",
    examples =
        "MilliSecondsBetween(ToDate('2021-01-01T00:01'), ToDate('2021-01-01T00:00')) => 60000")
public class MilliSecondsBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.millis(x, y);
  }
}
