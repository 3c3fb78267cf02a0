package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The seconds since 1970-01-01T00:00Z, rounded down.",
    examples = "ToUnixTime(ToDate('1969-12-31T23:59:59.5Z')) => -1")
public class ToUnixTime extends EvalFunc {
  public long eval(DateTime time) {
    return Math.floorDiv(time.getMillis(), 1000L);
  }
}
