package dev.pigsmith.optimizer;

import static java.util.stream.Collectors.toCollection;

import dev.pigsmith.optimizer.expression.CompiledStatements;
import dev.pigsmith.optimizer.gather.GatheredCalls;
import dev.pigsmith.optimizer.plan.Explanation;
import dev.pigsmith.optimizer.plan.TaskPlan;
import dev.pigsmith.optimizer.sort.LimitedSorts;
import dev.pigsmith.optimizer.sort.OneReducerSorts;
import dev.pigsmith.optimizer.table.Tables;
import dev.pigsmith.optimizer.text.CastingTextLoader;
import dev.pigsmith.optimizer.text.RowBatch;
import dev.pigsmith.optimizer.text.TextLoads;
import dev.pigsmith.optimizer.text.TextStores;
import dev.pigsmith.udf.access.JobFields;
import dev.pigsmith.udf.access.JobPlanListener;
import dev.pigsmith.udf.access.KnownPig;
import dev.pigsmith.udf.access.RunningScript;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.apache.pig.ComparisonFunc;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.EndOfAllInputSetter;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.plans.PhysicalPlan;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.impl.util.UDFContext;

/**
 * Puts faster operators into a script's jobs, on MapReduce and Tez. It listens to Pig: any function
 * on the kit registers it, and so does {@code -Dpig.notification.listener}.
 */
public final class Optimizer extends JobPlanListener {
  /** The setting that, if false, leaves Pig's own operators in place. */
  public static final String SWITCH = "pigsmith.operators";

  /**
   * The switch's value for a tool that watches calls on Pig's operators: rows are still gathered.
   */
  public static final String ONLY_GATHERING = "gathering";

  /**
   * Stands before the switch's value while Pig announces a plan. An author's jar of release 80456e6
   * has operators of its own, which can be wrong, and reads such a value as off.
   */
  private static final String HIDDEN = "hidden from older jars: ";

  /** A control script's threads can have two optimizers listening, of which only one may act. */
  private static final Set<OperatorPlan<?>> CLAIMED =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private static final Log LOG = LogFactory.getLog(Optimizer.class);

  private final Consumer<String> explanation;

  /** Explains itself in Pig's log. */
  public Optimizer() {
    this(LOG::info);
  }

  /** Makes an optimizer that gives {@code explanation} a line for each statement of each plan. */
  public Optimizer(Consumer<String> explanation) {
    this.explanation = explanation;
  }

  /** The optimizer comes after the guards of every copy of the kit. */
  @Override
  protected LastStep onPlan(OperatorPlan<?> jobs) {
    if (!CLAIMED.add(jobs)) {
      return () -> {};
    }
    Properties settings = settingsOf(jobs);
    // The value is still hidden if a guard has refused the last plan between the two callbacks.
    String given = settings.getProperty(SWITCH, "true").replace(HIDDEN, "");
    settings.setProperty(SWITCH, HIDDEN + given);
    return () -> {
      settings.setProperty(SWITCH, given);
      optimize(jobs, settings, given);
    };
  }

  private void optimize(OperatorPlan<?> jobs, Properties settings, String given)
      throws IOException {
    Optional<String> unknown = KnownPig.difference();
    Optional<String> obstacle = unknown.isPresent() ? unknown : obstacle(settings, given);
    if (unknown.isPresent()) {
      LOG.warn("Pigsmith's faster operators are off, because " + unknown.get() + ".");
    }
    if (obstacle.isPresent()) {
      explanation.accept(
          "Every statement runs on Pig's operators, because " + obstacle.get() + ".");
      return;
    }
    Explanation done = new Explanation();
    if (ONLY_GATHERING.equals(given)) {
      for (TaskPlan task : TaskPlan.allOf(jobs, settings, done)) {
        GatheredCalls.applyTo(task);
      }
    } else {
      applyEveryRule(jobs, settings, done);
    }
    if (jobs instanceof MROperPlan) {
      // A new operator may need to hear of the end of its input. Tez asks later by itself.
      new EndOfAllInputSetter((MROperPlan) jobs).visit();
      ((MROperPlan) jobs).forEach(Optimizer::putComparatorFirst);
    }
    done.lines().forEach(explanation);
  }

  private static void applyEveryRule(OperatorPlan<?> jobs, Properties settings, Explanation done)
      throws IOException {
    Collection<PhysicalOperator> translated =
        RunningScript.contextOf(jobs)
            .map(RunningScript::translation)
            .map(Map::values)
            .orElse(Collections.emptyList());
    for (TaskPlan task : TaskPlan.allOf(jobs, settings, done)) {
      LimitedSorts.applyTo(task, translated);
    }
    for (TaskPlan task : TaskPlan.allOf(jobs, settings, done)) {
      OneReducerSorts.applyTo(task);
    }
    List<TaskPlan> tasks = TaskPlan.allOf(jobs, settings, done);
    Tables.applyTo(tasks, translated);
    for (TaskPlan task : tasks) {
      GatheredCalls.applyTo(task);
      CompiledStatements.applyTo(task);
      TextLoads.applyTo(task);
      TextStores.applyTo(task);
    }
    tasks.forEach(TaskPlan::explainTheRest);
  }

  /**
   * Pig takes each of a job's functions for a class until it finds the comparator, and fails on one
   * that has arguments.
   */
  private static void putComparatorFirst(MapReduceOper job) {
    if (JobFields.hasComparator(job)) {
      job.UDFs =
          Stream.concat(job.UDFs.stream().filter(Optimizer::isComparator), job.UDFs.stream())
              .collect(toCollection(LinkedHashSet::new));
    }
  }

  @SuppressWarnings("deprecation") // Scripts still have such comparators.
  private static boolean isComparator(String function) {
    try {
      return ComparisonFunc.class.isAssignableFrom(PigContext.resolveClassName(function));
    } catch (IOException notAClass) {
      return false;
    }
  }

  private static Optional<String> obstacle(Properties settings, String given) {
    if (!Boolean.parseBoolean(given) && !ONLY_GATHERING.equals(given)) {
      return Optional.of(SWITCH + " is false");
    }
    // Only Pig's operators time functions, and make tuples of generated classes.
    return Stream.of(PigConfiguration.PIG_UDF_PROFILE, PigConfiguration.PIG_SCHEMA_TUPLE_ENABLED)
        .filter(setting -> Boolean.parseBoolean(settings.getProperty(setting)))
        .map(setting -> setting + " is true")
        .findFirst();
  }

  private static Properties settingsOf(OperatorPlan<?> jobs) {
    return RunningScript.contextOf(jobs)
        .map(PigContext::getProperties)
        .orElseGet(UDFContext.getUDFContext()::getClientSystemProps);
  }

  /** Whether a task's rows are gathered by key before the sort, so that their order is free. */
  public static boolean gathersByKey(PhysicalPlan task) {
    return Tables.areIn(task);
  }

  /**
   * Whether a task holds rows back for their calls, so that it may be at work on an earlier row
   * than it has read.
   */
  public static boolean readsAhead(PhysicalPlan task) {
    return GatheredCalls.areIn(task);
  }

  /** Returns the row that a task is at work on, given the record that it has last read. */
  public static Object rowAtWork(Object record) {
    return RowBatch.latestRowOf(record);
  }

  /** Whether this is the loader that stands in for PigStorage. It keeps no static state. */
  public static boolean isOwnLoader(Class<?> loader) {
    return loader == CastingTextLoader.class;
  }
}
