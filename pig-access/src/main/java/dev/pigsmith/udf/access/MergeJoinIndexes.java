package dev.pigsmith.udf.access;

import java.io.IOException;
import java.util.List;
import org.apache.pig.FuncSpec;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MergeJoinIndexer;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POIsNull;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.PONot;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.expressionOperators.POProject;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFilter;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.plan.OperatorKey;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.plan.PlanException;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.tools.pigstats.ScriptState;

/**
 * Keeps the splits without a key out of a merge join's index. An entry of the index is a split's
 * first keys, its place and its number. Pig leaves the number null for such a split, and then fails
 * on that null when the join starts.
 */
public final class MergeJoinIndexes extends JobPlanListener {
  /** Places among the arguments of Pig's indexer. */
  private static final int KEY_PLANS = 1;

  private static final int IS_FOR_JOIN = 5;

  private MergeJoinIndexes() {}

  /** Has the plans of this thread's scripts mended, on MapReduce and Tez. */
  public static void listen() {
    if (ScriptState.get() != null) {
      listenFirst(new MergeJoinIndexes());
    }
  }

  @Override
  protected LastStep onPlan(OperatorPlan<?> jobs) {
    return () -> {
      for (PhysicalPlan task : PlanWalk.tasks(jobs)) {
        for (POLoad load : PlanWalk.operators(task, POLoad.class)) {
          mend(task, load);
        }
      }
    };
  }

  private static void mend(PhysicalPlan task, POLoad load) throws IOException {
    FuncSpec loader = load.getLFile().getFuncSpec();
    if (loader != null
        && loader.getClassName().equals(MergeJoinIndexer.class.getName())
        && Boolean.parseBoolean(loader.getCtorArgs()[IS_FOR_JOIN])) {
      int keys = ((List<?>) ObjectSerializer.deserialize(loader.getCtorArgs()[KEY_PLANS])).size();
      POFilter filter = notNull(keys + 1, load.getOperatorKey().scope);
      PhysicalOperator next = task.getSuccessors(load).get(0);
      task.add(filter);
      task.disconnect(load, next);
      task.connect(load, filter);
      task.connect(filter, next);
    }
  }

  private static POFilter notNull(int column, String scope) throws PlanException {
    POProject field = new POProject(OperatorKey.genOpKey(scope), -1, column);
    field.setResultType(DataType.INTEGER);
    POIsNull isNull = new POIsNull(OperatorKey.genOpKey(scope), -1, field);
    isNull.setOperandType(DataType.INTEGER);
    isNull.setResultType(DataType.BOOLEAN);
    PONot isNotNull = new PONot(OperatorKey.genOpKey(scope), -1);
    isNotNull.setExpr(isNull);
    isNotNull.setResultType(DataType.BOOLEAN);
    PhysicalPlan condition = new PhysicalPlan();
    condition.add(field);
    condition.addAsLeaf(isNull);
    condition.addAsLeaf(isNotNull);
    POFilter filter = new POFilter(OperatorKey.genOpKey(scope));
    filter.setPlan(condition);
    filter.setResultType(DataType.BAG);
    return filter;
  }
}
