package dev.pigsmith.cli.report;

import dev.pigsmith.cli.terminal.Terminal;
import dev.pigsmith.local.access.PigWording;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.task.TaskCounters;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;
import org.apache.hadoop.mapred.Counters;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.impl.plan.OperatorPlan;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.OutputStats;
import org.apache.pig.tools.pigstats.PigProgressNotificationListener;
import org.apache.pig.tools.pigstats.PigStatsUtil;
import org.jspecify.annotations.Nullable;

/** Follows the jobs: shows their progress on a terminal, and keeps what they report. */
public final class Progress implements PigProgressNotificationListener {
  /** Counters are grouped by their enum. A function's own group, named as it is, repeats them. */
  private static final Pattern WARNING_GROUP = Pattern.compile(".*(Warnings?|\\$Counted)");

  private final ProgressLine line;
  private final PigLog log;
  private final boolean draws;
  private final boolean local;
  private volatile boolean countersAreShared;
  private @Nullable OperatorPlan<?> planned;
  private StatementPlaces places = new StatementPlaces();
  private final List<String> outputs = new CopyOnWriteArrayList<>();

  /** How many of the outputs are those of earlier batches. */
  private int earlierOutputs;

  private final Set<String> unwritten = new CopyOnWriteArraySet<>();
  private final List<JobStats> failed = new CopyOnWriteArrayList<>();
  private final Map<String, Long> warnings = new ConcurrentHashMap<>();
  private final Map<String, Long> counters = new ConcurrentHashMap<>();

  public Progress(Terminal terminal, PigLog log, boolean local, boolean verbose) {
    this.log = log;
    this.local = local;
    this.line = new ProgressLine(terminal);
    this.draws = !verbose && terminal.showsProgress();
  }

  /** A line for each STORE that succeeded. */
  List<String> outputs() {
    return outputs;
  }

  boolean hasFailures() {
    return !failed.isEmpty();
  }

  /**
   * What each failed job says, if anything, by its id. Pig fills that in after it reports the job.
   */
  Map<String, List<FailureCause>> failures() {
    Map<String, List<FailureCause>> byJob = new LinkedHashMap<>();
    failed.forEach(job -> byJob.put(Objects.toString(job.getJobId(), job.getName()), failure(job)));
    byJob.values().removeIf(List::isEmpty);
    return byJob;
  }

  /** The locations of the STOREs that were planned, and that have failed or never ran. */
  List<String> unwritten() {
    return List.copyOf(unwritten);
  }

  private List<FailureCause> failure(JobStats job) {
    String message = Objects.toString(job.getErrorMessage(), "");
    if (!message.isEmpty() && !PigWording.FAILED_JOB.starts(message)) {
      return FailureCause.chain(message);
    }
    if (job.getException() != null) {
      return FailureCause.chain(job.getException());
    }
    return local
        ? List.of()
        : FailureCause.chain(
            job.getJobId()
                + " failed before a task could say why. Its logs on the cluster have the cause.");
  }

  StatementPlaces places() {
    return places;
  }

  void forget() {
    outputs.clear();
    earlierOutputs = 0;
    failed.clear();
    unwritten.clear();
    warnings.clear();
    counters.clear();
    places = new StatementPlaces();
    countersAreShared = false;
  }

  Map<String, Long> countedWarnings() {
    return warnings;
  }

  /** Those that functions keep. */
  Map<String, Long> counters() {
    return counters;
  }

  void erase() {
    line.erase();
  }

  @Override
  public void progressUpdatedNotification(String script, int percent) {
    line.notePercent(percent);
  }

  @Override
  public void launchCompletedNotification(String script, int succeeded) {
    erase();
  }

  @Override
  public void jobFinishedNotification(String script, JobStats job) {
    Counters ofJob = job.getHadoopCounters();
    if (ofJob != null) {
      for (Counters.Group group : ofJob) {
        if (group.getName().equals(TaskCounters.GROUP)) {
          group.forEach(each -> counters.merge(each.getName(), each.getValue(), Long::sum));
        } else if (WARNING_GROUP.matcher(group.getName()).matches()) {
          group.forEach(each -> warnings.merge(each.getName(), each.getValue(), Long::sum));
        }
      }
    }
  }

  @Override
  public void jobFailedNotification(String script, JobStats job) {
    failed.add(job);
    // Tez reports the output of each vertex that has succeeded, though it commits none of them.
    for (OutputStats output : job.getOutputs()) {
      String location = Messages.location(output.getLocation());
      if (outputs
          .subList(earlierOutputs, outputs.size())
          .removeIf(line -> line.endsWith(" to " + location))) {
        unwritten.add(location);
      }
    }
  }

  @Override
  public void outputCompletedNotification(String script, OutputStats output) {
    boolean temporary = output.getPOStore() != null && output.getPOStore().isTmpStore();
    if (output.isSuccessful() && !temporary && !PigStatsUtil.isTempFile(output.getLocation())) {
      unwritten.remove(Messages.location(output.getLocation()));
      boolean countedByPig = output.getPOStore() == null || output.getPOStore().isMultiStore();
      long rows = countersAreShared && countedByPig ? -1 : output.getNumberRecords();
      String count = rows < 0 ? "" : " " + Messages.count(rows, "row");
      outputs.add("Wrote" + count + " to " + Messages.location(output.getLocation()));
    }
  }

  @Override
  public void initialPlanNotification(String script, OperatorPlan<?> plan) {
    places.add(plan);
    PlanWalk.inJobs(plan, POStore.class).stream()
        .filter(store -> !store.isTmpStore())
        .map(store -> store.getSFile().getFileName())
        .filter(location -> !PigStatsUtil.isTempFile(location))
        .map(Messages::location)
        .forEach(
            location -> {
              unwritten.add(location);
              log.expectChange(location);
            });
    earlierOutputs = outputs.size();
    planned = plan;
  }

  @Override
  public void launchStartedNotification(String script, int jobs) {
    if (draws) {
      // The optimizer may have dropped some since Pig counted them.
      line.show(planned instanceof MROperPlan left ? left.size() : jobs);
    }
  }

  @Override
  public void jobsSubmittedNotification(String script, int jobs) {
    // Local jobs that run side by side mix up the counters which Pig keeps in static fields.
    countersAreShared |= local && jobs > 1;
  }

  @Override
  public void jobStartedNotification(String script, String job) {
    line.noteJob(job);
  }
}
