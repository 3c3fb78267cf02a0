package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The time from y to x, in whole weeks of seven days, as DaysBetween counts them.",
    examples = "WeeksBetween(ToDate('2021-01-20'), ToDate('2021-01-01')) => 2")
public class WeeksBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.days(x, y) / 7;
  }
}
