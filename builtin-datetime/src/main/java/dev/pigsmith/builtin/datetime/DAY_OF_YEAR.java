package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.LocalDate;

@Pure
@Doc(
    value = "The day of the year, from 1, at the value's own offset.",
    examples = "DAY_OF_YEAR(ToDate('2024-02-04')) => 35")
public class DAY_OF_YEAR extends EvalFunc {
  public int eval(LocalDate time) {
    return time.getDayOfYear();
  }
}
