package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.RowCursor;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * A frame of any width, at a few merges for each row. Its newer rows make one partial result. For
 * each older row there is a partial result from that row to the last of the older ones; when these
 * run out, the newer rows become the older.
 */
final class MergedFrame implements SlidingTotal {
  private static final Comparator<Tuple> LAST_FIRST =
      (a, b) -> Order.byValue(b.getAll().get(0), a.getAll().get(0));

  private final CopyingStages stages;
  private final boolean rowsLeave;
  private RowCursor older = new RowCursor(Collections.emptyIterator());
  private @Nullable Tuple newer;

  /** The partial result of each newer row, after its number. */
  private SpillingSort newerRows = new SpillingSort(LAST_FIRST);

  private long numbered;

  MergedFrame(CopyingStages stages, boolean rowsLeave) {
    this.stages = stages;
    this.rowsLeave = rowsLeave;
  }

  @Override
  public void add(Tuple row) throws IOException {
    Tuple partial = stages.partial(row);
    newer = stages.merge(newer, partial);
    if (rowsLeave) {
      newerRows.add(Values.tuple(numbered++, partial));
    }
  }

  @Override
  public void removeOldest() throws IOException {
    if (!older.hasRow()) {
      SpillingSort tails = new SpillingSort(LAST_FIRST);
      Tuple tail = null;
      for (Tuple row : newerRows) {
        tail = stages.merge((Tuple) row.get(1), tail);
        tails.add(Values.tuple(numbered++, tail));
      }
      older = new RowCursor(tails.iterator());
      newerRows = new SpillingSort(LAST_FIRST);
      newer = null;
    }
    older.take();
  }

  @Override
  public @Nullable Object value() throws IOException {
    return stages.result(older.hasRow() ? (Tuple) older.row().get(1) : null, newer);
  }
}
