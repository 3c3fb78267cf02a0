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
    value = "Subtracts an ISO 8601 duration, as AddDuration adds one.",
    examples = "SubtractDuration(ToDate('2020-03-01'), 'PT90M') => 2020-02-29T22:30:00.000Z")
public class SubtractDuration extends EvalFunc {
  public DateTime eval(DateTime time, IsoDuration duration) {
    return duration.addTo(time, -1);
  }
}
