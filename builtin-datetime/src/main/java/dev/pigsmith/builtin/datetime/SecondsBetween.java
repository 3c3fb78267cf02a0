package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The time from y to x, in whole seconds.",
    examples = "SecondsBetween(ToDate('2021-01-01T00:01'), ToDate('2021-01-01T00:00')) => 60")
public class SecondsBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.millis(x, y) / 1000;
  }
}
