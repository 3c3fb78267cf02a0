package dev.pigsmith.udf.internal.plan;

import dev.pigsmith.udf.internal.operators.Replacements;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.EndOfAllInputSetter;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezOperator;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezPlanContainer;
import org.apache.pig.backend.hadoop.executionengine.tez.plan.TezPlanContainerNode;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.plan.PlanException;
import org.apache.pig.impl.plan.VisitorException;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.OutputStats;
import org.apache.pig.tools.pigstats.PigProgressNotificationListener;
import org.apache.pig.tools.pigstats.ScriptState;

/** Hears of the final plan on MapReduce and Tez: after all optimizers, and before any job. */
final class PlanListener implements PigProgressNotificationListener {
  private static final PlanListener INSTANCE = new PlanListener();

  private PlanListener() {}

  static synchronized void register(ScriptState script) {
    if (!script.getAllListeners().contains(INSTANCE)) {
      script.registerListener(INSTANCE);
    }
  }

  @Override
  public void initialPlanNotification(String script, OperatorPlan<?> plan) {
    PlanReader reader = PlanRecord.current().reader();
    if (reader == null) {
      return;
    }
    List<PhysicalPlan> parts = new ArrayList<>();
    if (plan instanceof MROperPlan) {
      for (MapReduceOper job : (MROperPlan) plan) {
        Collections.addAll(parts, job.mapPlan, job.reducePlan);
      }
    } else {
      TezVertices.addTo(parts, plan);
    }
    try {
      reader.onJobs(parts);
      boolean isLocal =
          UDFContext.getUDFContext()
              .getClientSystemProps()
              .getProperty("exectype", "")
              .endsWith("LOCAL");
      if (plan instanceof MROperPlan) {
        finish((MROperPlan) plan, isLocal);
      } else if (isLocal) {
        TezVertices.dropIdleCombiners(plan);
      }
    } catch (PlanException | VisitorException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void finish(MROperPlan jobs, boolean isLocal)
      throws PlanException, VisitorException {
    for (MapReduceOper job : jobs) {
      Replacements.applyTo(job);
      if (isLocal && Replacements.aggregatesItsOutput(job.mapPlan)) {
        job.combinePlan = new PhysicalPlan();
      }
    }
    // A new operator may need to hear of the end of its input. Tez asks later by itself.
    new EndOfAllInputSetter(jobs).visit();
  }

  /** A class of its own, which loads only where Tez is. */
  private static final class TezVertices {
    static void addTo(List<PhysicalPlan> parts, OperatorPlan<?> plan) {
      all(plan).forEach(vertex -> parts.add(vertex.plan));
    }

    static void dropIdleCombiners(OperatorPlan<?> plan) {
      for (TezOperator vertex : all(plan)) {
        if (Replacements.aggregatesItsOutput(vertex.plan)) {
          vertex.outEdges.values().forEach(edge -> edge.combinePlan = new PhysicalPlan());
        }
      }
    }

    private static List<TezOperator> all(OperatorPlan<?> plan) {
      List<TezOperator> vertices = new ArrayList<>();
      for (TezPlanContainerNode graph : (TezPlanContainer) plan) {
        graph.getTezOperPlan().forEach(vertices::add);
      }
      return vertices;
    }
  }

  @Override
  public void launchStartedNotification(String script, int jobs) {}

  @Override
  public void jobsSubmittedNotification(String script, int jobs) {}

  @Override
  public void jobStartedNotification(String script, String job) {}

  @Override
  public void jobFinishedNotification(String script, JobStats job) {}

  @Override
  public void jobFailedNotification(String script, JobStats job) {}

  @Override
  public void outputCompletedNotification(String script, OutputStats output) {}

  @Override
  public void progressUpdatedNotification(String script, int percent) {}

  @Override
  public void launchCompletedNotification(String script, int succeeded) {}
}
