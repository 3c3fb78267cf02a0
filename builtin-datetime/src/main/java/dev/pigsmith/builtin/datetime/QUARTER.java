package dev.pigsmith.builtin.datetime;

import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import java.time.LocalDate;
import java.time.temporal.IsoFields;

@Pure
@Doc(
    value = "The quarter of the year, from 1 to 4, at the value's own offset.",
    examples = "QUARTER(ToDate('2024-04-01')) => 2")
public class QUARTER extends EvalFunc {
  public int eval(LocalDate time) {
    return time.get(IsoFields.QUARTER_OF_YEAR);
  }
}
