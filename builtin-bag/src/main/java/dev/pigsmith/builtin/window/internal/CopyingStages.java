package dev.pigsmith.builtin.window.internal;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.host.CombinerStages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate's combiner stages. What passes to and from them is copied, since a stage may change
 * what it gets, and fill its result again.
 */
final class CopyingStages {
  private final NamedAggregate aggregate;
  private final CombinerStages stages;

  CopyingStages(NamedAggregate aggregate, CombinerStages stages) {
    this.aggregate = aggregate;
    this.stages = stages;
  }

  Tuple partial(Tuple row) throws IOException {
    return Copies.ofRow(
        (Tuple) stages.initial.exec(aggregate.arguments(Collections.singletonList(row))));
  }

  /** A null stands for no rows. */
  Tuple merge(@Nullable Tuple earlier, @Nullable Tuple later) throws IOException {
    return Copies.ofRow((Tuple) stages.intermediate.exec(bagOf(earlier, later)));
  }

  @Nullable Object result(@Nullable Tuple earlier, @Nullable Tuple later) throws IOException {
    return earlier == null && later == null
        ? aggregate.of(Collections.emptyList())
        : Copies.deep(stages.last.exec(bagOf(earlier, later)));
  }

  private static Tuple bagOf(@Nullable Tuple earlier, @Nullable Tuple later) {
    List<Tuple> partials = new ArrayList<>(2);
    for (Tuple each : new Tuple[] {earlier, later}) {
      if (each != null) {
        partials.add(Copies.ofRow(each));
      }
    }
    return Values.tuple(Values.bagOf(partials));
  }
}
