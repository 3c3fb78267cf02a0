package dev.pigsmith.udf.internal.aggregate;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a state that has an object in a transient field. Nothing tells a parser from data
 * there, so the group's rows cross the shuffle in its place, and are all added at the end.
 */
final class DeferredRows {
  /** As {@code start} made it. */
  final Object state;

  final DataBag rows = Values.growingBag();

  DeferredRows(Object state) {
    this.state = state;
  }

  void add(@Nullable Tuple row) {
    rows.add(row == null ? Values.tuple() : Copies.ofRow(row));
  }
}
