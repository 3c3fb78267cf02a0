package dev.pigsmith.udf.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of several bags. Under COGROUP their batches are misaligned, so one bag's surplus
 * waits for the others, in bags that can spill.
 */
final class Zipper {
  private final int[] widths;
  private final long[] totals;

  /** For each bag, the first of its batches that has rows left. */
  private final @Nullable Lane[] first;

  private final @Nullable Lane[] last;
  private final boolean rowsMayBeKept;
  private final int width;
  private long zipped;

  Zipper(int[] widths, boolean rowsMayBeKept) {
    this.widths = widths;
    this.rowsMayBeKept = rowsMayBeKept;
    totals = new long[widths.length];
    first = new Lane[widths.length];
    last = new Lane[widths.length];
    int sum = 0;
    for (int each : widths) {
      sum += each;
    }
    width = sum;
  }

  /** The rows that these batches complete. Read them all before the next call. */
  Iterator<Tuple> zip(DataBag[] batches) {
    long[] sizes = new long[batches.length];
    long least = Long.MAX_VALUE;
    for (int i = 0; i < batches.length; i++) {
      sizes[i] = batches[i].size();
      totals[i] += sizes[i];
      least = Math.min(least, totals[i]);
    }
    long complete = least;
    for (int i = 0; i < batches.length; i++) {
      if (sizes[i] > 0) {
        // Pig reuses a batch, so rows that must wait need a copy.
        enqueue(i, new Lane(totals[i] > complete ? copy(batches[i]) : batches[i], sizes[i]));
      }
    }
    return new Iterator<Tuple>() {
      private final Tuple reused = TupleFactory.getInstance().newTuple(width);

      @Override
      public boolean hasNext() {
        return zipped < complete;
      }

      @Override
      public Tuple next() {
        zipped++;
        Tuple row = rowsMayBeKept ? TupleFactory.getInstance().newTuple(width) : reused;
        try {
          fill(row);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
        return row;
      }
    };
  }

  void checkEqualTotals() {
    for (long total : totals) {
      if (total != zipped) {
        throw new IllegalArgumentException(
            "its bags are read in step, but their sizes differ: " + Arrays.toString(totals));
      }
    }
  }

  private void enqueue(int bag, Lane lane) {
    if (first[bag] == null) {
      first[bag] = lane;
    } else {
      requireNonNull(last[bag]).following = lane;
    }
    last[bag] = lane;
  }

  private void fill(Tuple zippedRow) throws IOException {
    int position = 0;
    for (int i = 0; i < widths.length; i++) {
      Lane lane = requireNonNull(first[i]);
      Tuple row = lane.next();
      if (lane.left == 0) {
        first[i] = lane.following;
      }
      for (int column = 0; column < widths[i]; column++) {
        zippedRow.set(position++, row == null ? null : Argument.field(row, column));
      }
    }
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
    private @Nullable Lane following;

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
