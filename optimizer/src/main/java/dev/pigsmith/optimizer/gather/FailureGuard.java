package dev.pigsmith.optimizer.gather;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.optimizer.plan.TaskPlan;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.Serializable;
import java.util.ArrayList;
import org.apache.pig.backend.executionengine.ExecException;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.POStatus;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.Result;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLocalRearrange;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POSplit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POUnion;
import org.apache.pig.impl.plan.PlanException;

/**
 * Keeps the rows that are held back from going on after their task has failed. Hadoop ends the
 * input of a failed task too, and Pig then runs the plan once more. That would call functions past
 * the failure, wait for answers, and hide the failure behind a later one.
 *
 * <p>A guard stands before each operator through which rows leave a plan. Pig reads such an
 * operator to its end for each row of the input, unless something throws. So a task has failed if
 * its input ends while a guard has not been read to its end.
 */
final class FailureGuard extends POForEach {
  private static final long serialVersionUID = 1L;

  /** What the guards of one task share. */
  private static final class Task implements Serializable {
    private static final long serialVersionUID = 1L;

    private final PhysicalPlan plan;
    transient int guardsBeingRead;
    private transient boolean hasEnded;
    private transient boolean hasFailed;

    Task(PhysicalPlan plan) {
      this.plan = plan;
    }

    boolean hasFailed() {
      if (plan.endOfAllInput && !hasEnded) {
        hasEnded = true;
        hasFailed = guardsBeingRead > 0;
      }
      return hasFailed;
    }
  }

  private final Task task;
  private transient boolean isBeingRead;

  private FailureGuard(PhysicalOperator exit, Task task) {
    super(
        Operators.keyBeside(exit),
        exit.getRequestedParallelism(),
        new ArrayList<>(),
        new ArrayList<>());
    this.task = task;
  }

  static void addTo(TaskPlan task) throws PlanException {
    Task shared = new Task(task.plan);
    for (PhysicalPlan plan : task.branches()) {
      for (PhysicalOperator exit :
          PlanWalk.operators(plan).filter(each -> isExit(plan, each)).collect(toList())) {
        task.insertBefore(plan, exit, new FailureGuard(exit, shared));
      }
    }
  }

  /** The inputs of a COGROUP or a JOIN leave through one union. */
  private static boolean isExit(PhysicalPlan plan, PhysicalOperator operator) {
    return (operator instanceof POStore
            || operator instanceof POLocalRearrange
            || operator instanceof POSplit)
        && PlanWalk.orNone(plan.getSuccessors(operator)).stream()
            .allMatch(next -> next instanceof POUnion && plan.getLeaves().contains(next));
  }

  @Override
  public Result getNextTuple() throws ExecException {
    if (task.hasFailed()) {
      return new Result(POStatus.STATUS_EOP, null);
    }
    if (!isBeingRead) {
      isBeingRead = true;
      task.guardsBeingRead++;
    }
    Result next = processInput();
    if (next.returnStatus == POStatus.STATUS_EOP) {
      isBeingRead = false;
      task.guardsBeingRead--;
    }
    return next;
  }
}
