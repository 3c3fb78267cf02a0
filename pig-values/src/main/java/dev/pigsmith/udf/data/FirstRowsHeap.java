package dev.pigsmith.udf.data;

import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;
import org.apache.pig.data.Tuple;

/**
 * Holds the first n rows of an order, among those that it has been given, and counts their bytes.
 */
public final class FirstRowsHeap {
  private final long limit;
  private final Comparator<Tuple> order;
  private final PriorityQueue<Tuple> lastFirst;
  private long bytes;

  public FirstRowsHeap(long limit, Comparator<Tuple> order) {
    this.limit = limit;
    this.order = order;
    lastFirst = new PriorityQueue<>(order.reversed());
  }

  /** Whether the row is among the first n so far. Of equal rows, the earlier ones are. */
  public boolean wants(Tuple row) {
    return lastFirst.size() < limit || (limit > 0 && order.compare(row, lastFirst.element()) < 0);
  }

  /** Keeps a row that it {@link #wants}, in the place of the last one if it is full. */
  public void add(Tuple row) {
    if (lastFirst.size() == limit) {
      bytes -= Sizes.of(lastFirst.remove());
    }
    lastFirst.add(row);
    bytes += Sizes.of(row);
  }

  /** Returns the last of the rows that it holds, of which there must be one. */
  public Tuple last() {
    return lastFirst.element();
  }

  public long bytes() {
    return bytes;
  }

  /** Returns the rows that it holds, in no order. */
  public Collection<Tuple> rows() {
    return lastFirst;
  }
}
