package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;
import org.joda.time.chrono.ISOChronology;

@Pure
@GeneratedAlias
@Doc(
    value = "The time from y to x, in whole calendar months.",
    examples = "MonthsBetween(ToDate('2021-02-28'), ToDate('2021-01-31')) => 1")
public class MonthsBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.onTheCalendar(x, y, ISOChronology.getInstanceUTC().months());
  }
}
