package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.builtin.bag.internal.ByOccurrence;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.RowCursor;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import java.io.IOException;
import java.util.Comparator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A total that only grows, of an aggregate on frequencies. Two sorts give each row its value's
 * count so far.
 */
final class OccurrenceTotal implements SlidingTotal {
  private static final Comparator<Tuple> BY_POSITION =
      Comparator.comparingLong(row -> (Long) row.getAll().get(0));
  private static final Comparator<Tuple> BY_VALUE =
      (a, b) -> Order.byValue(a.getAll().get(1), b.getAll().get(1));

  private final ByOccurrence.Fold fold;

  /** The position, the value and the count of each row that has a value. */
  private final RowCursor occurrences;

  private long position;

  /** Prepares the total for one group, whose {@code rows} are the aggregate's whole argument. */
  OccurrenceTotal(ByOccurrence aggregate, DataBag rows) throws IOException {
    fold = aggregate.newFold();
    SpillingSort byValue = new SpillingSort(BY_VALUE.thenComparing(BY_POSITION));
    long number = 0;
    for (Tuple row : rows) {
      Object value = aggregate.counted(row);
      if (value != null) {
        byValue.add(Values.tuple(number, value));
      }
      number++;
    }
    SpillingSort byPosition = new SpillingSort(BY_POSITION);
    Object least = null;
    long count = 0;
    for (Tuple each : byValue) {
      Object value = each.get(1);
      count = Order.byValue(value, least) == 0 ? count + 1 : 1;
      // Of values that are equal but print differently, the least so far stands for all.
      least = count == 1 || Order.total(value, least) < 0 ? value : least;
      byPosition.add(Values.tuple(each.get(0), least, count));
    }
    occurrences = new RowCursor(byPosition.iterator());
  }

  @Override
  public void add(Tuple row) throws IOException {
    if (occurrences.hasRow() && (Long) occurrences.row().get(0) == position) {
      Tuple next = occurrences.take();
      fold.add(next.get(1), (Long) next.get(2));
    }
    position++;
  }

  @Override
  public void removeOldest() {
    throw new IllegalStateException("No row leaves this frame.");
  }

  @Override
  public @Nullable Object value() {
    return fold.result();
  }
}
