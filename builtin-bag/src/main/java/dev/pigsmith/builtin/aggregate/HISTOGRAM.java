package dev.pigsmith.builtin.aggregate;

import dev.pigsmith.builtin.bag.internal.ValueCounts;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.spi.SpillingSort;
import java.util.Arrays;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@Doc(
    value =
        "A bag of each value and its count, skipping nulls: the commonest first, and then the lowest. It spills to disk.",
    examples = "HISTOGRAM({('b'), ('c'), ('a'), ('c')}) => {(c,2),(a,1),(b,1)}")
public class HISTOGRAM extends FrequencyAggregate {
  @Returns(checked = false)
  public DataBag result(ValueCounts tally) {
    SpillingSort pairs = new SpillingSort(ValueCounts::commonestFirst);
    tally.forEach(pairs::add);
    return SpillingBagBuilder.bagOf(pairs.iterator(), Long.MAX_VALUE);
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    return Schemas.bag(
        null,
        new Schema(
            Arrays.asList(
                Schemas.named("value", counted(arguments)),
                Schemas.field("count", DataType.LONG))));
  }
}
