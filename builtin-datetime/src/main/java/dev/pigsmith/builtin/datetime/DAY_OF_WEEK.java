package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.LocalDate;

@Pure
@Doc(
    value = "The day of the week, from 1 for Monday to 7 for Sunday, at the value's own offset.",
    examples = "DAY_OF_WEEK(ToDate('2024-02-04')) => 7")
public class DAY_OF_WEEK extends EvalFunc {
  public int eval(LocalDate time) {
    return time.getDayOfWeek().getValue();
  }
}
