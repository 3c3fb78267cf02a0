package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The second of the minute, at the value's own offset.",
    examples = "GetSecond(ToDate('2021-01-03T23:59:58.007-08:00')) => 58")
public class GetSecond extends EvalFunc {
  public int eval(DateTime time) {
    return time.getSecondOfMinute();
  }
}
