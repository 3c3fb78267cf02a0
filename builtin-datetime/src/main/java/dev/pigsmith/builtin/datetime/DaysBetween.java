package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value =
        "The time from y to x, in whole days."
            + " If their offsets differ by an hour at most, a day runs from a time on the clock to the same time the next day.",
    examples = "DaysBetween(ToDate('2021-01-02T01:00'), ToDate('2021-01-01T23:00')) => 0")
public class DaysBetween extends EvalFunc {
  public long eval(DateTime x, DateTime y) {
    return Elapsed.days(x, y);
  }
}
