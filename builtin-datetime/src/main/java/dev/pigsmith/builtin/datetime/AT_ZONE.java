package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;

@Pure
@Doc(
    value = "The same moment, at the offset that a zone has then.",
    examples =
        "AT_ZONE(ToDate('2024-07-01T12:00Z'), 'Europe/Berlin') => 2024-07-01T14:00:00.000+02:00")
public class AT_ZONE extends EvalFunc {
  public ZonedDateTime eval(Instant time, ZoneId zone) {
    return time.atZone(zone);
  }
}
