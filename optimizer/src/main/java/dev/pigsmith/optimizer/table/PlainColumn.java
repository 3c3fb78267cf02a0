package dev.pigsmith.optimizer.table;

import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.data.Copies;
import dev.pigsmith.udf.data.Sizes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POUserFunc;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.data.DataType;
import org.apache.pig.data.NonSpillableDataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.ObjectSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Any Algebraic, run by Pig's own operators as its combiner would run it: the first stage for each
 * row, and the second once, on some of those results.
 */
final class PlainColumn implements TableColumn {
  private static final long serialVersionUID = 1L;

  private static final int MOST_BYTES_OF_A_KEY = 256 << 10;

  private final PhysicalPlan firstStage;
  private final POUserFunc secondStage;

  private static final class FirstResults {
    final List<Tuple> results = new ArrayList<>(2);
    long bytes;
  }

  private PlainColumn(PhysicalPlan firstStage, POUserFunc secondStage) {
    this.firstStage = firstStage;
    this.secondStage = secondStage;
  }

  /** Null if the call no longer knows its aggregate, as in a copy that Tez has made of it. */
  static @Nullable PlainColumn of(PhysicalPlan plan, POUserFunc first) throws IOException {
    // Unlike a clone, this copy remembers the aggregate.
    POUserFunc second =
        (POUserFunc) ObjectSerializer.deserialize(ObjectSerializer.serialize(first));
    try {
      second.setAlgebraicFunction(POUserFunc.INTERMEDIATE);
    } catch (ExecException e) {
      return null;
    }
    POUserFunc alone = new POUserFunc(Operators.keyBeside(first), -1, null, second.getFuncSpec());
    alone.setSignature(first.getSignature());
    alone.setResultType(DataType.TUPLE);
    return new PlainColumn(plan, alone);
  }

  /** For the table to show to Pig, which finishes the functions that it finds. */
  PhysicalPlan secondPlan() {
    PhysicalPlan plan = new PhysicalPlan();
    plan.add(secondStage);
    return plan;
  }

  @Override
  public Object start(@Nullable Object key, Tuple firstRow) {
    return new FirstResults();
  }

  @Override
  public long add(Object state, @Nullable Object key, Tuple row) throws IOException {
    firstStage.attachInput(StateTable.groupOf(key, row));
    Tuple result = (Tuple) Copies.deep(Operators.valueOf(firstStage.getLeaves().get(0)));
    long bytes = Sizes.of(result) + Long.BYTES;
    ((FirstResults) state).results.add(result);
    ((FirstResults) state).bytes += bytes;
    return bytes;
  }

  @Override
  public boolean mayHideMemory() {
    return false;
  }

  @Override
  public long bytesIfDue(Object state) {
    long bytes = ((FirstResults) state).bytes;
    return bytes > MOST_BYTES_OF_A_KEY ? bytes : 0;
  }

  @Override
  public @Nullable Object partialResult(Object state) throws IOException {
    secondStage.attachInput(Values.tuple(new NonSpillableDataBag(((FirstResults) state).results)));
    // Another column may call a function that refills the same tuple, before the row is written.
    return Copies.deep(Operators.valueOf(secondStage));
  }
}
