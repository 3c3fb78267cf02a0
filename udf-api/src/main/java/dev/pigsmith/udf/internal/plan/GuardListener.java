package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.access.JobPlanListener;
import dev.pigsmith.udf.access.PlanSettings;
import dev.pigsmith.udf.access.RunningScript;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.tools.pigstats.PigProgressNotificationListener;

/** Has this copy of the kit guard the final plan on MapReduce and Tez. */
final class GuardListener extends JobPlanListener {
  /** The optimizer is in a jar of its own, so no relocation of the kit renames it. */
  private static final String OPTIMIZER = "dev.pigsmith.optimizer.Optimizer";

  private GuardListener() {}

  /** Also starts the optimizer, if the script or Pig's class path has it. */
  static void register() {
    listenFirst(new GuardListener());
    if (!isListening(OPTIMIZER)) {
      try {
        listenFirst(
            Class.forName(OPTIMIZER, true, PigContext.getClassLoader())
                .asSubclass(PigProgressNotificationListener.class)
                .getConstructor()
                .newInstance());
      } catch (ClassNotFoundException e) {
        // Pig's own operators give the same answers.
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("The optimizer does not start.", e);
      }
    }
  }

  @Override
  protected LastStep onPlan(OperatorPlan<?> jobs) {
    PlanAnalyzer reader = ScriptMetadata.current().reader();
    if (reader != null) {
      reader.onJobs(jobs);
    }
    return () ->
        RunningScript.contextOf(jobs)
            .map(PigContext::getProperties)
            .ifPresent(PlanSettings::restore);
  }
}
