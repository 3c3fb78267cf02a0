package dev.pigsmith.local.plan;

import java.util.ArrayList;
import java.util.List;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.plan.PlanException;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** Sees, and may change, each plan that Pig is about to run. */
public interface PlanningHook {
  /** The watchers of the script on this thread, which is how Pig keeps its own state. */
  ThreadLocal<List<PlanningHook>> ALL = ThreadLocal.withInitial(ArrayList::new);

  /** The plan has its final types, and each statement and call is still as it was written. */
  void beforeOptimizer(LogicalPlan plan, PigContext pig) throws FrontendException;

  /** The optimizer says what it did for one statement. */
  default void explained(String line) {}

  /**
   * Pig's optimizers and the guards have finished, and ours comes next. A fetch has no jobs, and
   * does not get here.
   */
  default void beforeJobs(OperatorPlan<?> jobs, PigContext pig) {}

  /** Our optimizer has finished too. Only MapReduce gets here. */
  default void beforeTasks(MROperPlan jobs) throws PlanException {}
}
