package dev.pigsmith.builtin.datetime;

import dev.pigsmith.builtin.datetime.internal.CalendarUnit;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.ZoneId;
import java.time.ZonedDateTime;

@Pure
@Doc(
    value =
        "The start of a time's second, minute, hour, day, ISO week, month, quarter or year. It goes by the clocks of"
            + " the zone if one is given, and otherwise by the value's own offset.",
    examples = {
      "DATE_TRUNC('month', ToDate('2024-03-11T03:30Z')) => 2024-03-01T00:00:00.000Z",
      "DATE_TRUNC('day', ToDate('2024-03-11T03:30Z'), 'America/New_York') => 2024-03-10T00:00:00.000-05:00",
      "DATE_TRUNC('fortnight', ToDate('2024-03-11')) => fails: the units are"
    })
public class DATE_TRUNC extends EvalFunc {
  public ZonedDateTime eval(CalendarUnit unit, ZonedDateTime time) {
    return unit.start(time);
  }

  public ZonedDateTime eval(CalendarUnit unit, ZonedDateTime time, ZoneId zone) {
    return unit.start(time.withZoneSameInstant(zone));
  }
}
