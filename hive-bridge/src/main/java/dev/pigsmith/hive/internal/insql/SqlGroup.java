package dev.pigsmith.hive.internal.insql;

import dev.pigsmith.udf.Values;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator.AbstractAggregationBuffer;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** What an engine holds for one group: an Algebraic's partial results, or any other's rows. */
@GenericUDAFEvaluator.AggregationType(estimable = true)
final class SqlGroup extends AbstractAggregationBuffer {
  /** Merging in a tree keeps the work near linear even where a partial result grows. */
  private static final int FAN_IN = 16;

  interface Combiner {
    Tuple combine(DataBag partials) throws IOException;
  }

  /** Each partial result at one level stands for {@code FAN_IN} of the level below. */
  private final List<List<Tuple>> levels = new ArrayList<>();

  private @Nullable DataBag rows;

  void addRow(Tuple row) {
    if (rows == null) {
      rows = Values.growingBag();
    }
    rows.add(row);
  }

  void addPartial(Tuple partial, Combiner combiner) throws IOException {
    for (int height = 0; ; height++) {
      if (height == levels.size()) {
        levels.add(new ArrayList<>());
      }
      List<Tuple> level = levels.get(height);
      level.add(partial);
      if (level.size() < FAN_IN) {
        return;
      }
      levels.set(height, new ArrayList<>());
      partial = combiner.combine(Values.bagOf(level));
    }
  }

  /** In the order in which they came. */
  DataBag all() {
    if (rows != null) {
      return rows;
    }
    List<Tuple> partials = new ArrayList<>();
    levels.forEach(level -> partials.addAll(0, level));
    return Values.bagOf(partials);
  }

  void clear() {
    levels.clear();
    if (rows != null) {
      rows.clear(); // Also deletes what it spilled.
      rows = null;
    }
  }

  /** Hive flushes its table of groups by this. */
  @Override
  public int estimate() {
    return (int) Math.min(Integer.MAX_VALUE, all().getMemorySize());
  }
}
