package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.bag.internal.NullRows;
import dev.pigsmith.builtin.bag.internal.RowSet;
import dev.pigsmith.udf.Accumulator;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.NullBagAsEmpty;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@GeneratedAlias
@NullBagAsEmpty
@Doc(
    value = "The distinct rows of a bag, in order. A null bag is empty.",
    examples = "Distinct({(2), (1), (2)}) => {(1),(2)}")
public class Distinct extends Accumulator<RowSet> {
  // No merge: the combiner would make all of a task's rows one record, which must fit in memory.

  public RowSet start() {
    return new RowSet();
  }

  public void add(RowSet seen, @All DataBag rows) throws IOException {
    for (Tuple each : Values.rows(rows)) {
      Tuple row = each == null ? NullRows.standIn(getInputSchema(), 0) : each;
      seen.add(row, row);
    }
  }

  @Returns(checked = false)
  public DataBag result(RowSet seen) {
    return seen.inOrder();
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.bag(null, Schemas.columns(arguments, 0));
  }
}
