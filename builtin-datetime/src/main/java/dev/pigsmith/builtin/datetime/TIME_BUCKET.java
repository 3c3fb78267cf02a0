package dev.pigsmith.builtin.datetime;

import dev.pigsmith.builtin.datetime.internal.BucketWidth;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.OffsetDateTime;

@Pure
@Doc(
    value =
        "The start of the interval that holds a time, where intervals of an ISO 8601 duration follow each other from"
            + " 1970 in UTC. The result has the time's offset. For the days of a zone, use DATE_TRUNC.",
    examples = {
      "TIME_BUCKET('PT15M', ToDate('2024-03-11T03:44:10Z')) => 2024-03-11T03:30:00.000Z",
      "TIME_BUCKET('P6M', ToDate('2024-09-11')) => 2024-07-01T00:00:00.000Z",
      "TIME_BUCKET('PT0S', ToDate('2024-09-11')) => fails: must be positive"
    })
public class TIME_BUCKET extends EvalFunc {
  public OffsetDateTime eval(BucketWidth duration, OffsetDateTime time) {
    return duration.start(time.toInstant()).atOffset(time.getOffset());
  }
}
