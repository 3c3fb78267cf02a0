package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The ISO week, from 1 to 53, at the value's own offset.",
    examples = "GetWeek(ToDate('2021-01-03T23:59:58.007-08:00')) => 53")
public class GetWeek extends EvalFunc {
  public int eval(DateTime time) {
    return time.getWeekOfWeekyear();
  }
}
