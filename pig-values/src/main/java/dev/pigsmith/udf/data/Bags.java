package dev.pigsmith.udf.data;

import java.util.Iterator;
import java.util.List;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Makes and reads Pig's bags. */
public final class Bags {
  /** A bag that can spill measures its rows, which costs more than a small bag can save. */
  private static final int MOST_ROWS_THAT_NEVER_SPILL = 1000;

  private Bags() {}

  /** A bag that takes over {@code rows}. */
  public static DataBag of(List<Tuple> rows) {
    return rows.size() <= MOST_ROWS_THAT_NEVER_SPILL
        ? new NonSpillableDataBag(rows)
        : BagFactory.getInstance().newDefaultBag(rows);
  }

  /** Every row. The iterator of Pig's usual bag takes a null row for the end. */
  public static Iterable<@Nullable Tuple> rows(DataBag bag) {
    return bag instanceof DefaultDataBag ? () -> new CountedRows(bag) : bag;
  }

  private static final class CountedRows implements Iterator<@Nullable Tuple> {
    private final Iterator<Tuple> rows;
    private long left;

    CountedRows(DataBag bag) {
      rows = bag.iterator();
      left = bag.size();
    }

    @Override
    public boolean hasNext() {
      // The last call lets the bag close its spill file.
      return left > 0 || rows.hasNext();
    }

    @Override
    public @Nullable Tuple next() {
      left--;
      return rows.next();
    }
  }
}
