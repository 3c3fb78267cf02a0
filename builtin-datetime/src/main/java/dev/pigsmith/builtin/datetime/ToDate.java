package dev.pigsmith.builtin.datetime;

import dev.pigsmith.builtin.datetime.internal.DatePattern;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.ForUntyped;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.values.IsoParser;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;

@Pure
@Doc(
    value =
        "Makes a datetime from milliseconds since 1970, from ISO 8601 text, or from text in a"
            + " Joda-Time pattern (in which X is also an ISO offset). Without a zone, Pig's default"
            + " zone applies. ISO text keeps its own offset. Text that is no date fails; see Try.",
    examples = {
      "ToDate(86400000L) => 1970-01-02T00:00:00.000Z",
      "ToDate('2020-01-15T10:30+05:30') => 2020-01-15T10:30:00.000+05:30",
      "ToDate('15 Jan 2020', 'dd MMM yyyy') => 2020-01-15T00:00:00.000Z",
      "ToDate('2020-07-01', 'yyyy-MM-dd', 'Europe/Berlin') => 2020-07-01T00:00:00.000+02:00",
      "ToDate('2021-02-30') => fails: dayOfMonth"
    })
public class ToDate extends EvalFunc {
  private final IsoParser iso = new IsoParser();

  @GeneratedAlias
  public DateTime eval(long millis) {
    return new DateTime(millis);
  }

  @ForUntyped
  public DateTime eval(String text) {
    return iso.parse(text);
  }

  public DateTime eval(String text, DatePattern pattern) {
    return pattern.parse(text, null);
  }

  public DateTime eval(String text, DatePattern pattern, DateTimeZone zone) {
    return pattern.parse(text, zone);
  }
}
