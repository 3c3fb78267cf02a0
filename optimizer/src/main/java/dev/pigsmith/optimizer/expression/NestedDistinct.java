package dev.pigsmith.optimizer.expression;

import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.udf.Values;
import java.util.Iterator;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.PODistinct;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/** A nested DISTINCT that gathers a group's rows in a {@link DistinctBagBuilder}. */
final class NestedDistinct extends PODistinct {
  private static final long serialVersionUID = 1L;

  private transient @Nullable Iterator<Tuple> rows;

  NestedDistinct(PODistinct pigs) {
    super(Operators.keyBeside(pigs), pigs.getRequestedParallelism());
  }

  @Override
  public Result getNextTuple() throws ExecException {
    if (rows == null) {
      DistinctBagBuilder distinct = new DistinctBagBuilder();
      for (Result in = processInput();
          in.returnStatus != POStatus.STATUS_EOP;
          in = processInput()) {
        if (in.returnStatus == POStatus.STATUS_ERR) {
          return in;
        } else if (in.returnStatus == POStatus.STATUS_OK && in.result != null) {
          distinct.add((Tuple) in.result);
        }
      }
      rows = distinct.bag().iterator();
    }
    if (rows.hasNext()) {
      return new Result(POStatus.STATUS_OK, rows.next());
    }
    reset();
    return RESULT_EOP;
  }

  /** Does what Pig's last stage of a DISTINCT under a combiner does with its partial results. */
  static DataBag merged(@Nullable DataBag partials) throws ExecException {
    DistinctBagBuilder distinct = new DistinctBagBuilder();
    for (Tuple partial : partials == null ? Values.bag() : partials) {
      ((DataBag) partial.get(0)).forEach(distinct::add);
      PigStatusReporter.getInstance().progress();
    }
    return distinct.bag();
  }

  @Override
  public void reset() {
    rows = null;
  }
}
