package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The day of the month, at the value's own offset.",
    examples = "GetDay(ToDate('2021-01-03T23:59:58.007-08:00')) => 3")
public class GetDay extends EvalFunc {
  public int eval(DateTime time) {
    return time.getDayOfMonth();
  }
}
