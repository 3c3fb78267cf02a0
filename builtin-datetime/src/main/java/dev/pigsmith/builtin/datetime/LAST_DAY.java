package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;

@Pure
@Doc(
    value = "The start of the last day of a time's month, at the value's own offset.",
    examples = "LAST_DAY(ToDate('2024-02-04T10:00Z')) => 2024-02-29T00:00:00.000Z")
public class LAST_DAY extends EvalFunc {
  public OffsetDateTime eval(OffsetDateTime time) {
    return time.with(TemporalAdjusters.lastDayOfMonth()).truncatedTo(ChronoUnit.DAYS);
  }
}
