package dev.pigsmith.builtin.bag.internal;

import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Distinct rows in memory. Of rows that are equal but print differently, it keeps the least. */
public final class RowSet {
  private final Map<@Nullable Object, Tuple> rows = new LinkedHashMap<>();
  private final Keys keys;

  public RowSet(Keys keys) {
    this.keys = keys;
  }

  public void add(Tuple row) throws IOException {
    Object key = keys.ofRow(row);
    Tuple held = rows.putIfAbsent(key, row);
    // Text has one form only.
    if (held != null && !(key instanceof String) && Order.total(row, held) < 0) {
      rows.put(key, row);
    }
  }

  public RowSet addAll(Iterable<Tuple> more) throws IOException {
    for (Tuple row : more) {
      add(row);
    }
    return this;
  }

  public Collection<Tuple> rows() {
    return rows.values();
  }

  void copyRowsMissingFrom(RowSet other, List<Tuple> out) {
    rows.forEach(
        (key, row) -> {
          if (!other.rows.containsKey(key)) {
            out.add(row);
          }
        });
  }
}
