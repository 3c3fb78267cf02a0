package dev.pigsmith.optimizer.table;

import static java.util.stream.Collectors.toList;

import dev.pigsmith.optimizer.expression.ExpressionCompiler;
import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.optimizer.plan.TaskPlan;
import dev.pigsmith.udf.access.PlanWalk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POPreCombinerLocalRearrange;

/** The rule that puts a {@link KeyTable} before the sort of each GROUP that one is proven for. */
public final class Tables {
  private Tables() {}

  public static void applyTo(TaskPlan task) throws IOException {
    List<StateTable> tables = new ArrayList<>();
    for (PhysicalPlan branch : task.branches()) {
      for (PhysicalOperator keying : PlanWalk.operators(branch).collect(toList())) {
        PhysicalOperator stages = Operators.onlyReader(branch, keying);
        if (keying.getClass() == POPreCombinerLocalRearrange.class
            && stages != null
            && stages.getClass() == POForEach.class) {
          StateTable table =
              StateTable.inPlaceOf(task, (POPreCombinerLocalRearrange) keying, (POForEach) stages);
          if (table != null) {
            branch.removeAndReconnect(keying);
            task.replace(branch, stages, table);
            tables.add(table);
            task.explain(branch.getLeaves().get(0), "Pig shuffles what the table has gathered");
          }
        }
      }
    }
    tables.forEach(table -> table.shareMemoryAmong(tables.size()));
    List<PhysicalOperator> outputs = task.plan.getLeaves();
    // A combiner now finds little to do, and is only worth its time if it spares a network.
    if (task.isLocal()
        && outputs.size() == 1
        && PlanWalk.inputs(outputs.get(0)).stream().anyMatch(tables::contains)) {
      task.removeCombiner();
    }
    MapReduceOper job = task.mappedJob();
    if (job != null && (RowPacker.applyTo(task, job) || !tables.isEmpty())) {
      DoubleKeys.applyTo(task, job);
    }
  }

  /** What keeps any table from a GROUP with these keys. */
  static Optional<String> obstacleTo(TaskPlan task, List<PhysicalPlan> keys) {
    return task.hasPartitioner()
        ? Optional.of("the script's partitioner must see each row")
        : ExpressionCompiler.obstacleIn(keys);
  }

  public static boolean areIn(PhysicalPlan task) {
    return PlanWalk.operators(task).anyMatch(KeyTable.class::isInstance);
  }
}
