package dev.pigsmith.udf.internal.operators;

import dev.pigsmith.udf.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPreCombinerLocalRearrange;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/**
 * Aggregates before the sort. Pig's combiner builds, serializes and sorts a partial result for
 * every row. This keeps a state for each key and aggregate instead.
 */
final class StateTable extends KeyTable<Object[]> {
  private static final long serialVersionUID = 1L;

  private final TableColumn[] columns;

  private StateTable(POForEach foreach, List<PhysicalPlan> key, TableColumn[] columns) {
    super(foreach, key, foreach.getInputPlans().subList(1, 1 + columns.length));
    this.columns = columns;
  }

  /**
   * Stands for two of Pig's operators: one finds a row's key, and the other has the first stages.
   * Null unless each stage is the kit's.
   */
  static @Nullable StateTable inPlaceOf(POPreCombinerLocalRearrange keying, POForEach stages) {
    TableColumn[] columns =
        stages.getInputPlans().stream().skip(1).map(TableColumn::of).toArray(TableColumn[]::new);
    return Arrays.asList(columns).contains(null) || !Expressions.arePlain(keying.getPlans())
        ? null
        : new StateTable(stages, keying.getPlans(), columns);
  }

  @Override
  Object[] start(@Nullable Object key, Tuple firstRow) throws ExecException {
    Object[] states = new Object[columns.length];
    for (int i = 0; i < columns.length; i++) {
      states[i] = columns[i].start(key, firstRow);
    }
    return states;
  }

  @Override
  long add(Object[] states, Tuple row) throws ExecException {
    long growth = 0;
    for (int i = 0; i < columns.length; i++) {
      growth += columns[i].add(states[i], row);
    }
    return growth;
  }

  @Override
  Tuple output(@Nullable Object key, Object[] states) {
    List<@Nullable Object> fields = new ArrayList<>(1 + states.length);
    fields.add(key);
    for (Object state : states) {
      fields.add(((Supplier<?>) state).get());
    }
    return Values.tupleOf(fields);
  }
}
