package dev.pigsmith.compare;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.RowCursor;
import dev.pigsmith.udf.spi.SpillingSort;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** The rows that only one of two outputs has, in any order and in bounded memory. */
final class RowDiff {
  /** Enough to find an example's counterpart among, if one is near it in the order. */
  private static final int MOST_KEPT = 200;

  private static final long MOST_KEPT_BYTES = 4 << 20;

  /** One output's share. */
  static final class Side {
    long rows;
    long unmatched;
    final List<Tuple> examples = new ArrayList<>();
    private long keptBytes;

    private final SpillingSort waiting =
        new SpillingSort((a, b) -> shownIn(a).compareTo(shownIn(b)));

    private void add(@Nullable Tuple row, ComparableText shown) {
      if (row != null) {
        waiting.add(
            Values.tuple(
                shown.outline(),
                Values.tupleOf(new ArrayList<>(shown.numbers())),
                row,
                shown.bagOrder()));
      }
    }

    private void miss(Tuple entry) {
      Tuple row = (Tuple) entry.getAll().get(2);
      if (unmatched++ < MOST_KEPT && keptBytes < MOST_KEPT_BYTES) {
        examples.add(row);
        keptBytes += row.getMemorySize();
      }
    }
  }

  final Side stock = new Side();
  final Side ours = new Side();

  /** The rows that match only because rounding is allowed. */
  long rounded;

  /** The rows that match only because the rows in a bag may come in any order. */
  long reordered;

  RowDiff(String stockFolder, String ourFolder) throws IOException {
    try (RowFiles.Reader stockRows = new RowFiles.Reader(stockFolder);
        RowFiles.Reader ourRows = new RowFiles.Reader(ourFolder)) {
      // Most outputs are in one order on both sides, and then only what differs is sorted.
      while (true) {
        Tuple a = stockRows.next();
        Tuple b = ourRows.next();
        if (a == null && b == null) {
          break;
        }
        stock.rows += a == null ? 0 : 1;
        ours.rows += b == null ? 0 : 1;
        ComparableText shownA = ComparableText.of(a);
        ComparableText shownB = ComparableText.of(b);
        if (!shownA.equals(shownB)) {
          stock.add(a, shownA);
          ours.add(b, shownB);
        }
      }
    }
    merge(new RowCursor(stock.waiting.iterator()), new RowCursor(ours.waiting.iterator()));
  }

  private void merge(RowCursor a, RowCursor b) {
    while (a.hasRow() && b.hasRow()) {
      ComparableText shownA = shownIn(a.row());
      ComparableText shownB = shownIn(b.row());
      if (shownA.matches(shownB, true)) {
        rounded += shownA.matches(shownB, false) ? 0 : 1;
        reordered += shownA.bagOrder() == shownB.bagOrder() ? 0 : 1;
        a.take();
        b.take();
      } else if (shownA.compareTo(shownB) < 0) {
        stock.miss(a.take());
      } else {
        ours.miss(b.take());
      }
    }
    while (a.hasRow()) {
      stock.miss(a.take());
    }
    while (b.hasRow()) {
      ours.miss(b.take());
    }
  }

  @SuppressWarnings("unchecked") // Side.add put them there.
  private static ComparableText shownIn(Tuple entry) {
    List<?> numbers = ((Tuple) entry.getAll().get(1)).getAll();
    return new ComparableText(
        (String) entry.getAll().get(0), (List<Double>) numbers, (Integer) entry.getAll().get(3));
  }

  static List<Integer> differingColumns(Tuple a, Tuple b) {
    return IntStream.range(0, a.size())
        .filter(
            i ->
                !ComparableText.of(a.getAll().get(i))
                    .matches(ComparableText.of(b.getAll().get(i)), true))
        .boxed()
        .toList();
  }

  boolean isEmpty() {
    return stock.unmatched + ours.unmatched == 0;
  }
}
