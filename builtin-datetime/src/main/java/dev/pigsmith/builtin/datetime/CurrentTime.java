package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import org.joda.time.DateTime;

@Pure
@Doc(
    value =
        "The time at which Pig planned the job. Every row and every call of the job sees one value.",
    examples = "MilliSecondsBetween(CurrentTime(), CurrentTime()) => 0")
public class CurrentTime extends EvalFunc {
  private DateTime now = new DateTime(0);

  @Override
  protected void setUp() {
    now = new DateTime(task().plannedAt());
  }

  public DateTime eval() {
    return now;
  }
}
