package dev.pigsmith.optimizer.expression;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Sizes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.InternalDistinctBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * The distinct rows of one group. A few stay in a plain set, since Pig's bag measures its rows
 * again for each one that is added. Many are handed to that bag, which can spill.
 */
final class DistinctBagBuilder {
  private static final int MOST_BYTES_OF_A_SET = 1 << 20;

  /** Pig expects a task to fill so many such bags at a time. */
  private static final int BAGS_AT_ONCE = 3;

  private final Set<Tuple> few = new HashSet<>();
  private @Nullable DataBag many;
  private long bytes;

  void add(Tuple row) {
    if (many != null) {
      many.add(row);
    } else if (few.add(row) && (bytes += Sizes.of(row)) > MOST_BYTES_OF_A_SET) {
      many = new InternalDistinctBag(BAGS_AT_ONCE);
      few.forEach(many::add);
      few.clear();
    }
  }

  /** Returns the rows in their natural order, as Pig's bag gives them. */
  @SuppressWarnings("unchecked") // A Tuple is a raw Comparable.
  DataBag bag() {
    if (many != null) {
      return many;
    }
    List<Tuple> rows = new ArrayList<>(few);
    Collections.sort(rows);
    return Values.bagOf(rows);
  }
}
