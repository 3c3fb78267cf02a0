package dev.pigsmith.builtin.bag.internal;

import static java.util.Objects.requireNonNull;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.pig.data.BagFactory;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;

/**
 * Set operations on bags of any size. Large bags are split by hash into parts that fit in memory.
 */
public final class RowSets {
  public static final int MOST_IN_MEMORY = 100_000;

  private RowSets() {}

  /** The distinct rows of a that b lacks and, if {@code bothWays}, those of b that a lacks. */
  public static DataBag difference(
      DataBag a, Keys keysOfA, DataBag b, Keys keysOfB, boolean bothWays) throws IOException {
    int count = partsFor(a.size() + b.size());
    DataBag[] partsOfA = split(a, keysOfA, count);
    DataBag[] partsOfB = split(b, keysOfB, count);
    DataBag all = null;
    for (int i = 0; i < count; i++) {
      RowSet left = new RowSet(keysOfA).addAll(partsOfA[i]);
      RowSet right = new RowSet(keysOfB).addAll(partsOfB[i]);
      List<Tuple> rows = new ArrayList<>();
      left.copyRowsMissingFrom(right, rows);
      if (bothWays) {
        right.copyRowsMissingFrom(left, rows);
      }
      if (all == null) {
        all = count == 1 ? Values.bagOf(rows) : BagFactory.getInstance().newDefaultBag(rows);
      } else {
        rows.forEach(all::add);
      }
    }
    return requireNonNull(all);
  }

  /** The first n rows in order, by way of bags that can spill. */
  public static DataBag first(long n, Iterable<Tuple> rows, Comparator<Tuple> order) {
    DataBag sorted = BagFactory.getInstance().newSortedBag(order);
    rows.forEach(sorted::add);
    DataBag first = Values.growingBag();
    for (Iterator<Tuple> each = sorted.iterator(); each.hasNext() && first.size() < n; ) {
      first.add(each.next());
    }
    return first;
  }

  private static int partsFor(long rows) {
    return Math.toIntExact(1 + rows / MOST_IN_MEMORY);
  }

  private static DataBag[] split(DataBag bag, Keys keys, int count) throws IOException {
    if (count == 1) {
      return new DataBag[] {bag};
    }
    DataBag[] parts = new DataBag[count];
    Arrays.setAll(parts, i -> Values.growingBag());
    for (Tuple row : bag) {
      // Mixed, so that the keys of one part do not crowd into a few buckets of its hash table.
      long mixed = Objects.hashCode(keys.ofRow(row)) * 0x9E3779B97F4A7C15L;
      parts[(int) ((mixed >>> 33) % count)].add(row);
    }
    return parts;
  }
}
