package dev.pigsmith.udf.access;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.DefaultAbstractBag;
import org.apache.pig.data.DefaultDataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Reads a small bag of Pig's usual kind under one lock, where its iterator takes one for each row.
 */
public final class SmallBags {
  /** A copy of more rows would keep them in memory when the bag spills. */
  private static final int MOST_ROWS = 1000;

  private static final PrivateField CONTENTS =
      PrivateField.of(DefaultAbstractBag.class, "mContents");

  private SmallBags() {}

  /** Returns the rows, or null unless the bag is of that kind, is small and has not spilled. */
  public static @Nullable List<@Nullable Tuple> rowsOf(DataBag bag) {
    if (bag.getClass() != DefaultDataBag.class || bag.size() > MOST_ROWS) {
      return null;
    }
    @SuppressWarnings("unchecked") // As Pig declares it.
    Collection<Tuple> contents = (Collection<Tuple>) CONTENTS.get(bag);
    synchronized (contents) {
      return contents.size() == bag.size() ? new ArrayList<>(contents) : null;
    }
  }
}
