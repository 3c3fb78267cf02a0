package dev.pigsmith.builtin.bag;

import static dev.pigsmith.udf.Values.bag;
import static dev.pigsmith.udf.Values.tuple;

import dev.pigsmith.builtin.bag.internal.Keys;
import dev.pigsmith.builtin.bag.internal.Order;
import dev.pigsmith.builtin.bag.internal.RowSet;
import dev.pigsmith.builtin.bag.internal.RowSets;
import dev.pigsmith.udf.Algebraic;
import dev.pigsmith.udf.All;
import dev.pigsmith.udf.Doc;
import dev.pigsmith.udf.GeneratedAlias;
import dev.pigsmith.udf.NullBagAsEmpty;
import dev.pigsmith.udf.Pure;
import dev.pigsmith.udf.Returns;
import dev.pigsmith.udf.Schemas;
import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

@Pure
@GeneratedAlias
@NullBagAsEmpty
@Doc(
    value = "The distinct rows of a bag, in order. A null bag is empty.",
    examples = "Distinct({(2), (1), (2)}) => {(1),(2)}")
public class Distinct extends Algebraic<Distinct.Seen> {
  static final class Seen {
    RowSet recent = new RowSet(Keys.PLAIN);

    /** Rows that have left memory's set, perhaps with repeats. */
    @Nullable DataBag older;
  }

  public Seen start() {
    return new Seen();
  }

  public void add(Seen seen, @All DataBag rows) throws IOException {
    for (Tuple row : rows) {
      seen.recent.add(row);
      if (seen.recent.rows().size() == RowSets.MOST_IN_MEMORY) {
        retire(seen);
      }
    }
  }

  private static DataBag retire(Seen seen) {
    DataBag older = seen.older == null ? Values.growingBag() : seen.older;
    seen.recent.rows().forEach(older::add);
    seen.recent = new RowSet(Keys.PLAIN);
    seen.older = older;
    return older;
  }

  private static DataBag unordered(Seen seen) throws IOException {
    return seen.older == null
        ? Values.bagOf(new ArrayList<>(seen.recent.rows()))
        : RowSets.difference(retire(seen), Keys.PLAIN, bag(), Keys.PLAIN, /* bothWays= */ false);
  }

  public void merge(Seen into, Seen from) throws IOException {
    add(into, unordered(from));
  }

  public Tuple save(Seen seen) throws IOException {
    return tuple(unordered(seen));
  }

  public void restore(Seen started, Tuple saved) throws IOException {
    add(started, (DataBag) saved.get(0));
  }

  @Returns(checked = false)
  public DataBag result(Seen seen) throws IOException {
    if (seen.older != null) {
      return RowSets.first(Long.MAX_VALUE, unordered(seen), Order::total);
    }
    List<Tuple> rows = new ArrayList<>(seen.recent.rows());
    rows.sort(Order::total);
    return Values.bagOf(rows);
  }

  @Override
  protected FieldSchema resultSchema(Schema arguments) throws IOException {
    return Schemas.bag(null, arguments.size() == 0 ? null : Schemas.columns(arguments.getField(0)));
  }
}
