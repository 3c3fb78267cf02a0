package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The time from y to x, in whole minutes.",
    examples = "MinutesBetween(ToDate('2021-01-01T02:30'), ToDate('2021-01-01T00:00')) => 150")
public class MinutesBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.millis(x, y) / 60_000;
  }
}
