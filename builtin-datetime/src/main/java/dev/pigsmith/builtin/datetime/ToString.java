package dev.pigsmith.builtin.datetime;

import dev.pigsmith.builtin.datetime.internal.DatePattern;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "A datetime as text: in ISO 8601, or in a pattern as for ToDate, with English names.",
    examples = {
      "ToString(ToDate('2020-01-15T10:30+02:00')) => 2020-01-15T10:30:00.000+02:00",
      "ToString(ToDate('2020-01-15T10:30+02:00'), 'EEE d MMM HH:mmXXX') => Wed 15 Jan 10:30+02:00"
    })
public class ToString extends EvalFunc {
  public String eval(DateTime time) {
    return time.toString();
  }

  public String eval(DateTime time, DatePattern pattern) {
    return pattern.print(time);
  }
}
