package dev.pigsmith.optimizer.sort;

import dev.pigsmith.optimizer.plan.Operators;
import dev.pigsmith.optimizer.plan.TaskPlan;
import dev.pigsmith.udf.access.JobFields;
import dev.pigsmith.udf.access.PlanWalk;
import dev.pigsmith.udf.access.RunningScript;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.PigConfiguration;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.InputSizeReducerEstimator;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.NativeMapReduceOper;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.plans.MROperPlan;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFRJoin;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POFilter;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POForEach;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLimit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POStore;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POUnion;
import org.apache.pig.impl.plan.PlanException;
import org.jspecify.annotations.Nullable;

/**
 * Makes one job of an ORDER that one reducer does. Pig makes up to four: one writes the input, one
 * samples it to divide the keys among the reducers, one sorts, and one sorts the reducers' first
 * rows again for a LIMIT.
 *
 * <p>With fewer jobs, every later job starts earlier. A script can see that through its files: Pig
 * deletes an output that is to be overwritten when its job starts, and does not know that a LOAD of
 * {@code out/part*} needs a STORE into {@code out}. So this is proven only for:
 *
 * <ul>
 *   <li>a plan whose one output is a folder that does not exist yet, and that has no native job;
 *   <li>Pig's own order of keys, and no comparator;
 *   <li>for the job before, the {@link #MOVABLE} operators;
 *   <li>for the job after, a LIMIT by a constant, and then only FILTER, FOREACH and LIMIT.
 * </ul>
 */
public final class OneReducerSorts {
  /** These work the same in any job's map task. */
  private static final List<Class<?>> MOVABLE =
      Arrays.asList(
          POLoad.class,
          POForEach.class,
          POFilter.class,
          POUnion.class,
          POFRJoin.class,
          FirstRows.class,
          POStore.class);

  /** These work the same in any job's reduce task. */
  private static final List<Class<?>> MOVABLE_AFTER_A_LIMIT =
      Arrays.asList(POLimit.class, POForEach.class, POFilter.class, POStore.class, FirstRows.class);

  private final TaskPlan task;
  private final MROperPlan jobs;
  private final MapReduceOper sort;

  private OneReducerSorts(TaskPlan task) {
    this.task = task;
    jobs = task.jobs();
    sort = task.job();
  }

  /** Reworks the job if this is the map task of a sort. The plans of other tasks may move. */
  public static void applyTo(TaskPlan task) throws IOException {
    MapReduceOper job = task.mappedJob();
    if (job != null && job.isGlobalSort()) {
      new OneReducerSorts(task).apply();
    }
  }

  private void apply() throws IOException {
    PhysicalOperator keying = sort.mapPlan.getLeaves().get(0);
    MapReduceOper sampler = writerOf(sort.getQuantFile());
    if (sampler == null || !sampler.isSampler()) {
      return;
    }
    String obstacle = obstacle();
    if (obstacle != null) {
      task.explain(keying, "a job samples its keys first, because " + obstacle);
      return;
    }
    task.explain(keying, "one reducer sorts, so no job samples its keys");
    JobFields.requestOneReducer(sort);
    // Pig's name for a sort without a sample. The job before a global sort would group in another
    // way.
    sort.setGlobalSort(false);
    sort.setLimitAfterSort(true);
    remove(sampler);
    takeOverTheWriter();
    takeOverTheLimit();
  }

  private @Nullable String obstacle() throws IOException {
    if (!needsOneReducer()) {
      return "it may have several reducers";
    } else if (JobFields.hasComparator(sort)) {
      return "it has a comparator of its own";
    }
    List<POStore> outputs = PlanWalk.inJobs(jobs, POStore.class);
    outputs.removeIf(POStore::isTmpStore);
    if (outputs.size() > 1
        || jobs.getKeys().values().stream().anyMatch(NativeMapReduceOper.class::isInstance)) {
      return "the script has other outputs, whose jobs must keep their order";
    }
    return outputs.isEmpty() || isNewFolder(outputs.get(0))
        ? null
        : "the STORE's folder exists, or its parent does not";
  }

  private boolean isNewFolder(POStore output) throws IOException {
    if (!(output.getStoreFunc().getOutputFormat() instanceof FileOutputFormat)) {
      return false;
    }
    Path folder = new Path(output.getSFile().getFileName());
    FileSystem files =
        folder.getFileSystem(ConfigurationUtil.toConfiguration(task.settings, false));
    // A job that fails leaves the folders above its output, which Pig's first job never makes.
    return !files.exists(folder) && files.exists(folder.getParent());
  }

  private boolean needsOneReducer() {
    if (PlanWalk.operators(sort.combinePlan, POLimit.class).stream()
        .anyMatch(limit -> limit.getLimit() >= 0 && limit.getLimit() <= LimitedSorts.MOST_ROWS)) {
      return true;
    }
    int requested =
        sort.getRequestedParallelism() > 0 ? sort.getRequestedParallelism() : defaultReducers();
    // A local job's reducers run one after another, so more of them only make more files.
    return requested == 1 || (requested < 1 && task.isLocal() && !choosesItsEstimate());
  }

  /** What SET default_parallel gave. */
  private int defaultReducers() {
    return RunningScript.contextOf(jobs).map(pig -> pig.defaultParallel).orElse(Integer.MAX_VALUE);
  }

  private boolean choosesItsEstimate() {
    String usual = String.valueOf(InputSizeReducerEstimator.DEFAULT_BYTES_PER_REDUCER);
    return task.settings.containsKey(PigConfiguration.PIG_EXEC_REDUCER_ESTIMATOR)
        || !task.settings
            .getProperty(InputSizeReducerEstimator.BYTES_PER_REDUCER_PARAM, usual)
            .equals(usual);
  }

  /** The job that writes only this temporary file, for only the sort. */
  private @Nullable MapReduceOper writerOf(String file) {
    for (MapReduceOper job : PlanWalk.orNone(jobs.getPredecessors(sort))) {
      List<POStore> stores = PlanWalk.operators(job.mapPlan, POStore.class);
      stores.addAll(PlanWalk.operators(job.reducePlan, POStore.class));
      if (stores.size() == 1
          && stores.get(0).isTmpStore()
          && stores.get(0).getSFile().getFileName().equals(file)
          && jobs.getSuccessors(job).size() == 1) {
        return job;
      }
    }
    return null;
  }

  /** The sort's map tasks do the work of a job without reducers, whose rows need no file then. */
  private void takeOverTheWriter() throws PlanException {
    List<POLoad> loads = PlanWalk.operators(sort.mapPlan, POLoad.class);
    MapReduceOper writer =
        loads.size() == 1 ? writerOf(loads.get(0).getLFile().getFileName()) : null;
    if (writer == null
        || !writer.reducePlan.isEmpty()
        || !writer.combineSmallSplits()
        || !PlanWalk.operators(writer.mapPlan)
            .allMatch(each -> MOVABLE.contains(each.getClass()))) {
      return;
    }
    PhysicalOperator store = writer.mapPlan.getLeaves().get(0);
    PhysicalOperator last = writer.mapPlan.getPredecessors(store).get(0);
    PhysicalOperator first = sort.mapPlan.getSuccessors(loads.get(0)).get(0);
    writer.mapPlan.remove(store);
    sort.mapPlan.remove(loads.get(0));
    sort.mapPlan.merge(writer.mapPlan);
    sort.mapPlan.connect(last, first);
    absorb(writer);
  }

  /** The job for a LIMIT would get one reducer's rows, which are sorted and few enough already. */
  private void takeOverTheLimit() throws PlanException {
    List<MapReduceOper> later = PlanWalk.orNone(jobs.getSuccessors(sort));
    if (later.size() != 1 || !later.get(0).isLimitOnly() || !later.get(0).isLimitAfterSort()) {
      return;
    }
    MapReduceOper limit = later.get(0);
    List<PhysicalOperator> steps = new ArrayList<>();
    for (PhysicalOperator step = limit.reducePlan.getRoots().get(0);
        step != null;
        step = Operators.onlyReader(limit.reducePlan, step)) {
      steps.add(step);
    }
    // The first two steps only unpack the rows.
    if (steps.size() != limit.reducePlan.size()
        || steps.size() < 4
        || !(steps.get(2) instanceof POLimit)
        || !steps.stream().skip(2).allMatch(OneReducerSorts::isMovableAfterALimit)) {
      return;
    }
    sort.reducePlan.remove(sort.reducePlan.getLeaves().get(0));
    for (PhysicalOperator step : steps.subList(2, steps.size())) {
      sort.reducePlan.addAsLeaf(step);
    }
    absorb(limit);
  }

  /** Pig gives a LIMIT by an expression to both jobs, with one plan that can be run only once. */
  private static boolean isMovableAfterALimit(PhysicalOperator step) {
    return MOVABLE_AFTER_A_LIMIT.contains(step.getClass())
        && !(step instanceof POLimit && ((POLimit) step).getLimitPlan() != null);
  }

  private void absorb(MapReduceOper job) throws PlanException {
    sort.UDFs.addAll(job.UDFs);
    sort.scalars.addAll(job.scalars);
    remove(job);
  }

  /** The sort takes the job's place among the others. */
  private void remove(MapReduceOper job) throws PlanException {
    List<MapReduceOper> before = new ArrayList<>(PlanWalk.orNone(jobs.getPredecessors(job)));
    List<MapReduceOper> after = new ArrayList<>(PlanWalk.orNone(jobs.getSuccessors(job)));
    jobs.remove(job);
    for (MapReduceOper earlier : before) {
      connect(earlier, sort);
    }
    for (MapReduceOper later : after) {
      connect(sort, later);
    }
    JobFields.forget(job);
  }

  private void connect(MapReduceOper from, MapReduceOper to) throws PlanException {
    if (!from.equals(to) && !PlanWalk.orNone(jobs.getSuccessors(from)).contains(to)) {
      jobs.connect(from, to);
    }
  }
}
