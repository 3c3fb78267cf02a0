package dev.pigsmith.builtin.aggregate.internal;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.spi.Cursor;
import dev.pigsmith.udf.spi.Keys;
import dev.pigsmith.udf.spi.Order;
import dev.pigsmith.udf.spi.SpillingSort;
import dev.pigsmith.udf.spi.Spool;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.pig.data.SizeUtil;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * How often each value occurs: in a hash table while that fits, and then in a {@link SpillingSort}.
 * Of values that are equal but print differently, it keeps the least.
 */
public final class Tally {
  /** What the table adds to a value. */
  private static final int ENTRY_BYTES = 80;

  private final Map<Entry, Entry> recent = new HashMap<>();
  private Entry probe = new Entry();
  private long bytes;

  /** Pairs of value and count, perhaps with repeats. */
  private @Nullable SpillingSort older;

  /** Comparable, so that the table stays fast when hashes collide. */
  private static final class Entry implements Comparable<Entry> {
    @Nullable Object value;
    int hash;
    long count;

    @Override
    public int compareTo(Entry other) {
      return Order.byValue(value, other.value);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Entry && compareTo((Entry) other) == 0;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  /** A row's one column, or a wider row itself; null if it holds only nulls. */
  public static @Nullable Object valueOf(Tuple row) throws IOException {
    for (int i = 0; i < row.size(); i++) {
      if (row.get(i) != null) {
        return row.size() == 1 ? row.get(0) : row;
      }
    }
    return null;
  }

  /** Skips a null, and a tuple of only nulls. */
  public void add(@Nullable Object value) throws IOException {
    if (value == null || (value instanceof Tuple && valueOf((Tuple) value) == null)) {
      return;
    }
    probe.value = value;
    probe.hash =
        value instanceof Tuple ? Keys.hash((Tuple) value) : Objects.hashCode(Keys.of(value));
    Entry held = recent.putIfAbsent(probe, probe);
    if (held != null) {
      held.count++;
      held.value = Order.total(value, held.value) < 0 ? value : held.value;
      return;
    }
    probe.count = 1;
    probe = new Entry();
    bytes += ENTRY_BYTES + SizeUtil.getPigObjMemSize(value);
    if (bytes > Spool.MOST_BYTES) {
      retire();
    }
  }

  private SpillingSort retire() {
    SpillingSort sort =
        older == null ? new SpillingSort((a, b) -> Order.total(value(a), value(b))) : older;
    recent.keySet().forEach(entry -> sort.add(Values.tuple(entry.value, entry.count)));
    recent.clear();
    bytes = 0;
    older = sort;
    return sort;
  }

  public long size() {
    if (older == null) {
      return recent.size();
    }
    long[] distinct = {0};
    forEach(pair -> distinct[0]++);
    return distinct[0];
  }

  /** Gives a pair of value and count for each distinct value, in no fixed order. */
  public void forEach(Consumer<Tuple> pairs) {
    if (older == null) {
      recent.keySet().forEach(entry -> pairs.accept(Values.tuple(entry.value, entry.count)));
      return;
    }
    for (Cursor sorted = new Cursor(retire().iterator()); sorted.hasRow(); ) {
      Object value = value(sorted.row());
      long count = 0;
      while (sorted.hasRow() && Order.byValue(value(sorted.row()), value) == 0) {
        count += count(sorted.take());
      }
      pairs.accept(Values.tuple(value, count));
    }
  }

  /** Orders pairs: the commonest first, and then the lowest value. */
  public static int commonestFirst(Tuple a, Tuple b) {
    int order = Long.compare(count(b), count(a));
    return order != 0 ? order : Order.total(value(a), value(b));
  }

  public static Object value(Tuple pair) {
    return pair.getAll().get(0);
  }

  private static long count(Tuple pair) {
    return (Long) pair.getAll().get(1);
  }
}
