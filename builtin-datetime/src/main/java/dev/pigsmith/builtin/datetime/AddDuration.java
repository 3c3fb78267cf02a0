package dev.pigsmith.builtin.datetime;

import dev.pigsmith.builtin.datetime.internal.IsoDuration;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value =
        "Adds an ISO 8601 duration, such as P1DT2H. Days, weeks, months and years follow the"
            + " calendar, and a month that is too short ends on its last day.",
    examples = {
      "AddDuration(ToDate('2020-01-31'), 'P1M') => 2020-02-29T00:00:00.000Z",
      "AddDuration(ToDate('2020-01-31'), '-P1D') => 2020-01-30T00:00:00.000Z"
    })
public class AddDuration extends EvalFunc {
  public DateTime eval(DateTime time, IsoDuration duration) {
    return duration.addTo(time, 1);
  }
}
