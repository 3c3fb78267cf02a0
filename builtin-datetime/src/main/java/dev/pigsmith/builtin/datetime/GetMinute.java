package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The minute of the hour, at the value's own offset.",
    examples = "GetMinute(ToDate('2021-01-03T23:59:58.007-08:00')) => 59")
public class GetMinute extends EvalFunc {
  public int eval(DateTime time) {
    return time.getMinuteOfHour();
  }
}
