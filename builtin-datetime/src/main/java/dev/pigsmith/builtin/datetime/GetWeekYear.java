package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The year that the ISO week belongs to, at the value's own offset.",
    examples = "GetWeekYear(ToDate('2021-01-03T23:59:58.007-08:00')) => 2020")
public class GetWeekYear extends EvalFunc {
  public int eval(DateTime time) {
    return time.getWeekyear();
  }
}
