package dev.pigsmith.builtin.bag.internal;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.FirstRowsHeap;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The first n rows by one column: in a heap while they fit, and otherwise by sorting all. */
public final class BestRows {
  private final int n;
  private final int column;
  private final int direction;
  private final FirstRowsHeap best;

  private @Nullable SpillingSort all;

  /**
   * The number in the last of n rows, or else NaN. Most rows lose to it, and reading it from that
   * row would miss the processor's cache five times.
   */
  private double last = Double.NaN;

  /**
   * Starts without rows. The direction is 1 to keep the least values, and -1 to keep the greatest.
   */
  public BestRows(int n, int column, int direction) {
    this.n = n;
    this.column = column;
    this.direction = direction;
    best = new FirstRowsHeap(n, this::compare);
  }

  public void offer(Tuple row) {
    if (column >= row.size()) {
      throw new IllegalArgumentException(
          "a row has " + row.size() + " columns, counted from 0, so there is no column " + column);
    }
    if (all != null) {
      all.add(row);
    } else if (!(direction * (numberIn(row) - last) > 0) && best.wants(row)) {
      best.add(row);
      last = best.rows().size() == n ? numberIn(best.last()) : Double.NaN;
      if (best.bytes() > SpillingBagBuilder.MOST_BYTES) {
        all = new SpillingSort(this::compare);
        best.rows().forEach(all::add);
        best.rows().clear();
      }
    }
  }

  /** Returns NaN for any other value. A long may be rounded, which never reverses an order. */
  private double numberIn(Tuple row) {
    Object value = row.getAll().get(column);
    return value instanceof Integer || value instanceof Long || value instanceof Double
        ? ((Number) value).doubleValue()
        : Double.NaN;
  }

  public DataBag inOrder() {
    if (all != null) {
      return SpillingBagBuilder.bagOf(all.iterator(), n);
    }
    List<Tuple> rows = new ArrayList<>(best.rows());
    rows.sort(this::compare);
    return Values.bagOf(rows);
  }

  private int compare(Tuple a, Tuple b) {
    int order = Order.byValue(a.getAll().get(column), b.getAll().get(column));
    return order == 0 ? Order.total(a, b) : direction * Integer.signum(order);
  }
}
