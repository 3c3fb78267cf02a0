package dev.pigsmith.udf.internal.operators;

import dev.pigsmith.udf.Values;
import dev.pigsmith.udf.internal.operators.Expressions.Expression;
import java.io.IOException;
import java.util.Arrays;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** A FOREACH without FLATTEN that runs its {@link Expressions} itself. */
final class DirectForEach extends POForEach {
  private static final long serialVersionUID = 1L;

  private transient Expression @Nullable [] columns;

  private DirectForEach(POForEach foreach) {
    super(
        Operators.keyBeside(foreach),
        foreach.getRequestedParallelism(),
        foreach.getInputPlans(),
        foreach.getToBeFlattened());
  }

  /** Null unless each column is one expression, and some column gains. */
  static @Nullable DirectForEach inPlaceOf(POForEach foreach) {
    return !foreach.isAccumulative()
            && !foreach.getToBeFlattened().contains(true)
            && Expressions.arePlain(foreach.getInputPlans())
            && Arrays.stream(foreach.getPlanLeafOps())
                .anyMatch(leaf -> Expressions.isDirectCall(leaf) || Expressions.isCastOfField(leaf))
        ? new DirectForEach(foreach)
        : null;
  }

  @Override
  public Result getNextTuple() throws ExecException {
    Result input = processInput();
    while (input.returnStatus == POStatus.STATUS_NULL) {
      input = processInput();
    }
    if (input.returnStatus != POStatus.STATUS_OK) {
      return input;
    }
    try {
      columns = columns == null ? Expressions.compile(getInputPlans()) : columns;
      return new Result(
          POStatus.STATUS_OK, Values.tupleOf(Expressions.evaluate(columns, (Tuple) input.result)));
    } catch (IOException | RuntimeException e) {
      throw Operators.failure(this, e);
    }
  }
}
