package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The year, at the value's own offset.",
    examples = "GetYear(ToDate('2021-01-03T23:59:58.007-08:00')) => 2021")
public class GetYear extends EvalFunc {
  public int eval(DateTime time) {
    return time.getYear();
  }
}
