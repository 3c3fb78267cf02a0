package dev.pigsmith.builtin.aggregate;

import dev.pigsmith.builtin.aggregate.internal.Tally;
import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.Schemas;
import java.io.IOException;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

/**
 * What the aggregates on frequencies share. There is no merge, since the values may outgrow the
 * heap.
 */
abstract class Tallying extends Accumulator<Tally> {
  public Tally start() {
    return new Tally();
  }

  public void add(Tally tally, Tuple row) throws IOException {
    tally.add(Tally.valueOf(row));
  }

  /** The type of what is counted: the bag's one column, or its rows. */
  static FieldSchema counted(Schema arguments) {
    Schema columns = Schemas.columns(arguments, 0);
    if (columns == null) {
      return Schemas.field(null, DataType.BYTEARRAY);
    }
    return columns.size() == 1
        ? Schemas.named(null, columns.getFields().get(0))
        : Schemas.tuple(null, columns);
  }

  @Override
  protected void checkCall(Schema arguments) {
    if (arguments.size() > 1) {
      throw wrongCall("It takes one bag. For several columns, write rows.(x, y).");
    }
  }
}
