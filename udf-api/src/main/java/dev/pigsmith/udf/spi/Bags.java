package dev.pigsmith.udf.spi;

import java.util.Iterator;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Reads Pig's bags. */
public final class Bags {
  private Bags() {}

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
