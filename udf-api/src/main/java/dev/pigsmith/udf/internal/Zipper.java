package dev.pigsmith.udf.internal;

import dev.pigsmith.udf.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of several bags. Under COGROUP their batches are misaligned, so one bag's surplus
 * waits for the others, in bags that can spill.
 */
final class Zipper {
  private final int[] widths;
  private final long[] totals;
  private final List<Deque<Lane>> waiting = new ArrayList<>();
  private long zipped;

  Zipper(int[] widths) {
    this.widths = widths;
    totals = new long[widths.length];
    for (int i = 0; i < widths.length; i++) {
      waiting.add(new ArrayDeque<>());
    }
  }

  /** The rows that these batches complete. Read them all before the next call. */
  Iterator<Tuple> zip(DataBag[] batches) {
    long[] sizes = new long[batches.length];
    for (int i = 0; i < batches.length; i++) {
      sizes[i] = batches[i].size();
      totals[i] += sizes[i];
    }
    long complete = Arrays.stream(totals).min().orElse(0);
    for (int i = 0; i < batches.length; i++) {
      if (sizes[i] > 0) {
        // Pig reuses a batch, so rows that must wait need a copy.
        waiting
            .get(i)
            .add(new Lane(totals[i] > complete ? copy(batches[i]) : batches[i], sizes[i]));
      }
    }
    return new Iterator<Tuple>() {
      @Override
      public boolean hasNext() {
        return zipped < complete;
      }

      @Override
      public Tuple next() {
        zipped++;
        return nextRow();
      }
    };
  }

  void checkEqualTotals() {
    if (Arrays.stream(totals).distinct().count() > 1) {
      throw new IllegalArgumentException(
          "its bags are read in step, but their sizes differ: " + Arrays.toString(totals));
    }
  }

  private Tuple nextRow() {
    List<Object> fields = new ArrayList<>();
    for (int i = 0; i < widths.length; i++) {
      Lane lane = waiting.get(i).getFirst();
      Tuple row = lane.next();
      if (lane.left == 0) {
        waiting.get(i).removeFirst();
      }
      for (int column = 0; column < widths[i]; column++) {
        fields.add(row != null && column < row.size() ? row.getAll().get(column) : null);
      }
    }
    return Values.tupleOf(fields);
  }

  private static DataBag copy(DataBag batch) {
    DataBag copy = Values.growingBag();
    batch.forEach(copy::add);
    return copy;
  }

  private static final class Lane {
    private final DataBag rows;
    private @Nullable Iterator<Tuple> iterator;
    private long left;

    Lane(DataBag rows, long size) {
      this.rows = rows;
      this.left = size;
    }

    @Nullable Tuple next() {
      if (iterator == null) {
        iterator = rows.iterator();
      }
      left--;
      return iterator.next();
    }
  }
}
