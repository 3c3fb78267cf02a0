package dev.pigsmith.local.timing;

import dev.pigsmith.udf.access.PlanWalk;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhyPlanVisitor;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFRJoin;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFilter;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POMergeJoin;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POSplit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStream;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.plan.OperatorKey;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/** Passes on the rows of the operator before it, and charges the wait to that one's statement. */
public final class TimedStep extends PhysicalOperator {
  private static final long serialVersionUID = 1L;

  /** These only pull rows from the step before them, and so may be followed by any other. */
  private static final List<Class<?>> TIMED =
      List.of(POForEach.class, POFilter.class, POFRJoin.class, POMergeJoin.class, POStream.class);

  private final Statement statement;
  private transient @Nullable LongAdder account;

  private TimedStep(PhysicalOperator timed) {
    super(OperatorKey.genOpKey(timed.getOperatorKey().scope));
    statement = Statement.of(timed);
  }

  public static void addTo(PhysicalPlan task) throws PlanException {
    for (PhysicalOperator operator : PlanWalk.operators(task).toList()) {
      List<PhysicalOperator> readers = PlanWalk.orNone(task.getSuccessors(operator));
      if (operator instanceof POSplit split) {
        for (PhysicalPlan branch : split.getPlans()) {
          addTo(branch);
        }
      } else if (readers.size() == 1
          && TIMED.stream().anyMatch(type -> type.isInstance(operator))) {
        PhysicalOperator reader = readers.get(0);
        TimedStep step = new TimedStep(operator);
        task.add(step);
        task.insertBetween(operator, step, reader);
        step.setInputs(task.getPredecessors(step));
        reader.setInputs(task.getPredecessors(reader));
      }
    }
  }

  @Override
  public Result getNextTuple() throws ExecException {
    TaskClock clock = TaskClock.ofThisThread();
    if (clock == null) {
      return processInput();
    }
    account = account == null ? clock.accountOf(statement) : account;
    LongAdder before = clock.switchTo(account);
    Result row = processInput();
    clock.switchTo(before);
    return row;
  }

  @Override
  public void visit(PhyPlanVisitor visitor) {}

  @Override
  public String name() {
    return "Timed - " + mKey;
  }

  @Override
  public boolean supportsMultipleInputs() {
    return false;
  }

  @Override
  public boolean supportsMultipleOutputs() {
    return false;
  }

  @Override
  public Tuple illustratorMarkup(Object in, Object out, int index) {
    return (Tuple) out;
  }
}
