package dev.pigsmith.builtin.bag;

import static dev.pigsmith.udf.Values.bag;

import dev.pigsmith.builtin.bag.internal.Keys;
import dev.pigsmith.builtin.bag.internal.RowSets;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** What DIFF and SUBTRACT share: the comparison of one argument's rows with the other's. */
abstract class Differing extends EvalFunc {
  private final Keys[] keys = {Keys.PLAIN, Keys.PLAIN};

  @Override
  protected void setUp() throws IOException {
    Schema arguments = getInputSchema();
    for (int i = 0; arguments != null && i < keys.length; i++) {
      int side = i;
      keys[side] =
          new Keys(
              columns(arguments.getField(1 - side)), (bytes, type) -> convert(side, bytes, type));
    }
  }

  /** The columns of a bag; any other value counts as a bag of one row. */
  static @Nullable Schema columns(FieldSchema argument) {
    if (argument.type == DataType.BAG) {
      return Schemas.columns(argument);
    }
    return Schemas.isUntyped(argument) ? null : new Schema(Schemas.named(null, argument));
  }

  final DataBag difference(@Nullable DataBag a, @Nullable DataBag b, boolean bothWays)
      throws IOException {
    return RowSets.difference(
        a == null ? bag() : a, keys[0], b == null ? bag() : b, keys[1], bothWays);
  }
}
