package dev.pigsmith.builtin.bag;

import dev.pigsmith.builtin.bag.internal.NullRows;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.EvalFunc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.spi.Order;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;

@Pure
@Doc(
    value =
        "Each unordered pair of a bag's rows, with the lesser row first, so that a pair looks the same in any group. A bag"
            + " of more than 10,000 rows fails.",
    examples = "PAIRS({(3), (1), (2)}) => {((1),(2)),((1),(3)),((2),(3))}")
public class PAIRS extends EvalFunc {
  private static final int MOST_ROWS = 10_000;

  @Returns(checked = false)
  public DataBag eval(DataBag bag) {
    if (bag.size() > MOST_ROWS) {
      throw new IllegalArgumentException(
          "the bag has " + bag.size() + " rows, and the limit is " + MOST_ROWS);
    }
    List<Tuple> rows = new ArrayList<>();
    Values.rows(bag)
        .forEach(row -> rows.add(row == null ? NullRows.standIn(getInputSchema(), 0) : row));
    rows.sort(Order::total);
    SpillingBagBuilder pairs = new SpillingBagBuilder();
    for (int i = 0; i < rows.size(); i++) {
      for (Tuple second : rows.subList(i + 1, rows.size())) {
        pairs.add(Values.tuple(rows.get(i), second));
      }
    }
    return pairs.bag();
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) {
    Schema columns = Schemas.columns(arguments, 0);
    return Schemas.bag(
        null,
        new Schema(
            Arrays.asList(Schemas.tuple("first", columns), Schemas.tuple("second", columns))));
  }
}
