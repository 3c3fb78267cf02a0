package dev.pigsmith.udf.spi.host;

import dev.pigsmith.udf.internal.plan.Optimizers;
import dev.pigsmith.udf.internal.plan.Places;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** For a launcher, which can reach a plan earlier than a function can. */
public final class Planning {
  private Planning() {}

  /** Before Pig's logical optimizer, so that a refusal or a failure in it can give its line. */
  public static void notePlaces(LogicalPlan plan) {
    Places.note(plan);
  }

  /** After the engine has translated a plan: keeps the combiner from what it would run wrongly. */
  public static void guardCombiner(HExecutionEngine engine) throws FrontendException {
    Optimizers.keepFromCombiner(engine.getLogToPhyMap().values(), call -> true);
  }
}
