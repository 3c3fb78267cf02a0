package dev.pigsmith.udf;

import dev.pigsmith.udf.internal.Contract;
import dev.pigsmith.udf.internal.Overloads;
import dev.pigsmith.udf.internal.ScalarOverload;
import org.apache.pig.data.DataType;

/**
 * A condition for FILTER: a scalar function whose {@code eval} methods return {@code boolean}. A
 * null argument makes the condition unknown, so the row is dropped.
 */
public abstract class FilterFunc extends EvalFunc {
  protected FilterFunc() {}

  @Override
  final Overloads<ScalarOverload> overloads() {
    Overloads<ScalarOverload> overloads = super.overloads();
    if (overloads.commonResult().type != DataType.BOOLEAN) {
      throw Contract.broken(getClass(), "each eval method of a FilterFunc must return boolean");
    }
    return overloads;
  }
}
