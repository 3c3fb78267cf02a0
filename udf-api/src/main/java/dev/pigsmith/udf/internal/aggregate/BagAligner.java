package dev.pigsmith.udf.internal.aggregate;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.values.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the rows of several bags. Under COGROUP their batches are misaligned, so one bag's surplus
 * waits for the others, in bags that can spill.
 */
final class BagAligner {
  private final int width;
  private final boolean rowsMayBeKept;
  private final Lane[] lanes;
  private long zipped;

  BagAligner(int[] widths, boolean rowsMayBeKept) {
    this.rowsMayBeKept = rowsMayBeKept;
    lanes = new Lane[widths.length];
    int position = 0;
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = new Lane(position, widths[i]);
      position += widths[i];
    }
    width = position;
  }

  /** The rows that these batches complete. Read them all, once, before the next call. */
  Iterable<Tuple> zip(DataBag[] batches) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < batches.length; i++) {
      least = Math.min(least, lanes[i].total + batches[i].size());
    }
    for (int i = 0; i < batches.length; i++) {
      lanes[i].append(batches[i], least);
    }
    long count = least - zipped;
    zipped = least;
    return () -> new Rows(count);
  }

  void checkEqualTotals() {
    for (Lane lane : lanes) {
      if (lane.total != zipped) {
        long[] totals = Arrays.stream(lanes).mapToLong(each -> each.total).toArray();
        throw new IllegalArgumentException(
            "its bags are read in step, but their sizes differ: " + Arrays.toString(totals));
      }
    }
  }

  private final class Rows implements Iterator<Tuple> {
    private @Nullable Tuple row;
    private long left;

    Rows(long count) {
      left = count;
    }

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public Tuple next() {
      left--;
      if (row == null || rowsMayBeKept) {
        row = TupleFactory.getInstance().newTuple(width);
      }
      try {
        for (Lane lane : lanes) {
          lane.copyNext(row);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return row;
    }
  }

  /** One bag's rows, batch after batch. */
  private static final class Lane {
    private final int position;
    private final int width;
    private Iterator<Tuple> rows = Collections.emptyIterator();
    private long left;
    private @Nullable Deque<DataBag> waiting;
    private long total;

    Lane(int position, int width) {
      this.position = position;
      this.width = width;
    }

    /** Appends a batch, just before the lanes are read up to row number {@code complete}. */
    void append(DataBag batch, long complete) {
      long size = batch.size();
      if (size == 0) {
        return;
      }
      total += size;
      // Pig reuses a batch, so rows that must wait need a copy.
      DataBag kept = total > complete ? copy(batch) : batch;
      if (left == 0 && (waiting == null || waiting.isEmpty())) {
        open(kept, size);
      } else {
        waiting = waiting == null ? new ArrayDeque<>() : waiting;
        waiting.add(kept);
      }
    }

    void copyNext(Tuple into) throws IOException {
      if (left == 0) {
        DataBag batch = requireNonNull(waiting).remove();
        open(batch, batch.size());
      }
      left--;
      Tuple row = rows.next();
      // A bag has a column at least, and seldom more, so this shape of loop is the fastest.
      int column = 0;
      do {
        into.set(position + column, row == null ? null : Fields.at(row, column));
      } while (++column < width);
    }

    private void open(DataBag batch, long size) {
      rows = Values.rows(batch).iterator();
      left = size;
    }

    private static DataBag copy(DataBag batch) {
      DataBag copy = Values.growingBag();
      Values.rows(batch).forEach(copy::add);
      return copy;
    }
  }
}
