package dev.pigsmith.builtin.bag;

import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.builtin.bag.internal.BestRows;
import dev.pigsmith.builtin.bag.internal.NullRows;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.WrongCallException;
import java.io.IOException;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@Doc(
    value =
        "The n rows with the greatest value in a column, counted from 0, best first. With 'ASC' in"
            + " DEFINE, those with the least. Null is the least value, and ties go by the whole row.",
    examples = {
      "TOP(2, 1, {('a', 1), ('b', 3), ('c', 2)}) => {(b,3),(c,2)}",
      "DEFINE Bottom TOP('ASC'); Bottom(1, 1, {('a', 1), ('b', 3)}) => {(a,1)}"
    })
public class TOP extends Algebraic<BestRows> {
  private final int direction;

  public TOP() {
    this("DESC");
  }

  public TOP(String order) {
    if (!order.equalsIgnoreCase("ASC") && !order.equalsIgnoreCase("DESC")) {
      throw new WrongCallException("TOP takes 'ASC' or 'DESC' in DEFINE, not '" + order + "'.");
    }
    direction = order.equalsIgnoreCase("ASC") ? 1 : -1;
  }

  public BestRows start(int n, int column) {
    if (n < 0 || column < 0) {
      throw new IllegalArgumentException("n and the column must not be negative");
    }
    return new BestRows(n, column, direction);
  }

  public void add(BestRows best, @All DataBag rows) {
    for (Tuple row : Values.rows(rows)) {
      best.offer(row == null ? NullRows.standIn(getInputSchema(), 2) : row);
    }
  }

  public void merge(BestRows into, BestRows from) {
    add(into, from.inOrder());
  }

  public Tuple save(BestRows best) {
    return tuple(best.inOrder());
  }

  public void restore(BestRows started, Tuple saved) throws IOException {
    add(started, (DataBag) saved.get(0));
  }

  @Returns(checked = false)
  public DataBag result(BestRows best) {
    return best.inOrder();
  }

  @Override
  protected @Nullable FieldSchema resultSchema(Schema arguments) {
    return arguments.getFields().stream()
        .filter(field -> field.type == DataType.BAG)
        .findFirst()
        .orElse(null);
  }
}
