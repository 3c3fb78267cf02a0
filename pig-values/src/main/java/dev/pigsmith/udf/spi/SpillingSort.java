package dev.pigsmith.udf.spi;

import dev.pigsmith.udf.data.RowCursor;
import dev.pigsmith.udf.data.Sizes;
import dev.pigsmith.udf.data.SpillingBagBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/**
 * Sorts any number of rows in bounded memory: sorted runs go to disk by their bytes, and are merged
 * as they are read. Add the rows, then iterate as often as needed. Rows that compare as equal keep
 * the order in which they were added.
 */
public final class SpillingSort implements Iterable<Tuple> {
  /** Each run that is being read holds a row and an open file. */
  private static final int MOST_OPEN_RUNS = 32;

  private final Comparator<? super Tuple> order;
  private final long mostBytes;
  private final List<Tuple> held = new ArrayList<>();
  private final List<DataBag> runs = new ArrayList<>();
  private long bytes;
  private long size;

  public SpillingSort(Comparator<? super Tuple> order) {
    this(order, SpillingBagBuilder.MOST_BYTES);
  }

  public SpillingSort(Comparator<? super Tuple> order, long mostBytes) {
    this.order = order;
    this.mostBytes = mostBytes;
  }

  public void add(Tuple row) {
    held.add(row);
    size++;
    bytes += Sizes.of(row);
    if (bytes > mostBytes) {
      held.sort(order);
      runs.add(run(held.iterator()));
      held.clear();
      bytes = 0;
    }
  }

  public long size() {
    return size;
  }

  /** The rows so far, for several readers at once, which then share one merge. */
  public Iterable<Tuple> sorted() {
    Iterator<Tuple> rows = iterator();
    return runs.isEmpty()
        ? Collections.unmodifiableList(held)
        : SpillingBagBuilder.bagOf(rows, size);
  }

  private static DataBag run(Iterator<Tuple> sorted) {
    SpillingBagBuilder run = new SpillingBagBuilder();
    sorted.forEachRemaining(run::add);
    return run.spill();
  }

  @Override
  public Iterator<Tuple> iterator() {
    // A merged run takes the place of its parts, so the runs stay in the order of their rows'
    // arrival.
    for (int at = 0; runs.size() > MOST_OPEN_RUNS; at++) {
      at = at + MOST_OPEN_RUNS > runs.size() ? 0 : at;
      List<DataBag> neighbours = runs.subList(at, at + MOST_OPEN_RUNS);
      DataBag merged = run(new Merge(neighbours));
      neighbours.forEach(DataBag::clear);
      neighbours.clear();
      runs.add(at, merged);
    }
    held.sort(order);
    List<Iterable<Tuple>> all = new ArrayList<>(runs);
    all.add(held);
    return runs.isEmpty() ? held.iterator() : new Merge(all);
  }

  private final class Merge implements Iterator<Tuple> {
    private final List<RowCursor> cursors = new ArrayList<>();

    /**
     * The numbers of the runs that have rows left. Of equal rows, the earlier run's comes first.
     */
    private final PriorityQueue<Integer> waiting =
        new PriorityQueue<>(
            Comparator.comparing((Integer run) -> cursors.get(run).row(), order)
                .thenComparingInt(run -> run));

    Merge(List<? extends Iterable<Tuple>> sorted) {
      for (Iterable<Tuple> run : sorted) {
        cursors.add(new RowCursor(run.iterator()));
        offer(cursors.size() - 1);
      }
    }

    private void offer(int run) {
      if (cursors.get(run).hasRow()) {
        waiting.add(run);
      }
    }

    @Override
    public boolean hasNext() {
      return !waiting.isEmpty();
    }

    @Override
    public Tuple next() {
      int least = waiting.remove();
      Tuple row = cursors.get(least).take();
      offer(least);
      return row;
    }
  }
}
