package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@GeneratedAlias
@Doc(
    value = "The milliseconds since 1970-01-01T00:00Z.",
    examples = "ToMilliSeconds(ToDate('1970-01-01T00:00:01.5Z')) => 1500")
public class ToMilliSeconds extends EvalFunc {
  public long eval(DateTime time) {
    return time.getMillis();
  }
}
