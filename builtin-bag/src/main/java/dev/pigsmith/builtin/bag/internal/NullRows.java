package dev.pigsmith.builtin.bag.internal;

import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.jspecify.annotations.Nullable;

/** Pig can neither shuffle nor spill a bag with a null row, so a result has a row of nulls. */
public final class NullRows {
  private NullRows() {}

  /** What stands for a null row of the bag that is the given argument. */
  public static Tuple standIn(@Nullable Schema arguments, int position) {
    Schema columns = Schemas.columns(arguments, position);
    return Values.tuple(new Object[columns == null ? 1 : columns.size()]);
  }
}
