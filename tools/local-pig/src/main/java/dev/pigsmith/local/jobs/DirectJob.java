package dev.pigsmith.local.jobs;

import dev.pigsmith.local.timing.TaskClock;
import dev.pigsmith.local.timing.Timings;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.JobContextImpl;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapred.MROutputFiles;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.ReduceTask;
import org.apache.hadoop.mapred.Task;
import org.apache.hadoop.mapred.TaskAttemptID;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobPriority;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.JobStatus.State;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.split.JobSplit.TaskSplitMetaInfo;
import org.apache.hadoop.mapreduce.split.SplitMetaInfoReader;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.apache.hadoop.util.ReflectionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Runs Hadoop's own map and reduce tasks for one job, straight from its settings in memory.
 * Hadoop's local runner would write those as XML and parse them twice, and it never ends a job
 * whose committer throws an Error.
 */
final class DirectJob {
  private static final Log LOG = LogFactory.getLog(DirectJob.class);

  private final org.apache.hadoop.mapred.JobID id;
  private final JobConf settings;
  private final Path submitted;
  private final File scratch;
  private final TaskReports reports = new TaskReports();
  private final Map<TaskAttemptID, MapOutputFile> mapOutputs = new ConcurrentHashMap<>();
  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private final CountDownLatch ended = new CountDownLatch(1);
  private final Thread thread;

  private interface Step {
    void run() throws Exception;
  }

  private interface Tasks {
    void run(int index) throws Exception;
  }

  /**
   * Makes a job that has not started.
   *
   * @param submitted the folder in which Hadoop has left the job's splits
   */
  DirectJob(JobID id, JobConf settings, String submitted) {
    this.id = org.apache.hadoop.mapred.JobID.downgrade(id);
    this.settings = settings;
    this.submitted = new Path(submitted);
    scratch = new File(settings.getTrimmedStrings(MRConfig.LOCAL_DIR)[0], id.toString());
    thread = new Thread(this::run, id.toString());
  }

  /**
   * Starts the job when Pig first asks about it. By then Pig has submitted every job that is ready,
   * so none is refused because this one has made a folder within its output.
   */
  private synchronized void startOnce() {
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
  }

  private void run() {
    try {
      attempt(this::runInTurn);
      Throwable cause = failure.get();
      if (cause != null) {
        LocalFailures.note(id.toString(), cause);
        LOG.warn(id, cause);
      }
      FileUtil.fullyDelete(scratch);
      FileUtil.fullyDelete(new File(submitted.toUri().getPath()));
    } finally {
      ended.countDown();
    }
  }

  /** The first failure is the job's. */
  private void attempt(Step step) {
    try {
      step.run();
    } catch (Throwable e) {
      failure.compareAndSet(null, e);
    }
  }

  private void runInTurn() throws InterruptedException {
    JobTurn turn = new JobTurn(settings);
    turn.await();
    long start = System.nanoTime();
    try {
      attempt(this::runAndCommit);
    } finally {
      turn.end();
    }
    Optional.ofNullable(Timings.current())
        .ifPresent(timings -> timings.jobEnded(id.toString(), System.nanoTime() - start));
  }

  private void runAndCommit() throws Exception {
    JobConf forCommitter = new JobConf(settings);
    TaskAttemptContext first = new TaskAttemptContextImpl(forCommitter, attemptId(TaskType.MAP, 0));
    OutputCommitter committer =
        ReflectionUtils.newInstance(first.getOutputFormatClass(), forCommitter)
            .getOutputCommitter(first);
    JobContext job = new JobContextImpl(settings, id);
    attempt(
        () -> {
          List<TaskSplitMetaInfo> splits =
              SplitOrder.byPlace(
                  SplitMetaInfoReader.readSplitMetaInfo(
                      id, FileSystem.getLocal(settings), settings, submitted),
                  settings);
          committer.setupJob(job);
          runAll(
              splits.size(), LocalJobRunner.LOCAL_MAX_MAPS, index -> map(index, splits.get(index)));
          runAll(
              settings.getNumReduceTasks(),
              LocalJobRunner.LOCAL_MAX_REDUCES,
              index -> reduce(index, splits.size()));
          if (failure.get() == null) {
            committer.commitJob(job);
          }
        });
    if (failure.get() != null) {
      committer.abortJob(job, State.FAILED);
    }
  }

  /** No task starts after one has failed. */
  private void runAll(int count, String threadsSetting, Tasks tasks) throws InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(settings.getInt(threadsSetting, 1));
    try {
      for (int i = 0; i < count; i++) {
        int index = i;
        threads.execute(
            () -> {
              if (failure.get() == null) {
                attempt(() -> tasks.run(index));
              }
            });
      }
      threads.shutdown();
      threads.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
    } finally {
      threads.shutdownNow();
    }
  }

  private void map(int index, TaskSplitMetaInfo split) throws Exception {
    MapTask task =
        new MapTask(jobFile(), attemptId(TaskType.MAP, index), index, split.getSplitIndex(), 1);
    JobConf own = settingsFor(task);
    SortBuffers.fit(own, split.getInputDataLength());
    MapOutputFile output = new MROutputFiles();
    output.setConf(own);
    mapOutputs.put(task.getTaskID(), output);
    run(task, own);
  }

  private void reduce(int index, int maps) throws Exception {
    ReduceTask task = new ReduceTask(jobFile(), attemptId(TaskType.REDUCE, index), index, maps, 1);
    task.setLocalMapFiles(mapOutputs);
    run(task, settingsFor(task));
  }

  private void run(Task task, JobConf own) throws Exception {
    LOG.info("Starting task: " + task.getTaskID());
    Timings timings = Timings.current();
    TaskClock clock = timings == null ? null : new TaskClock(timings, id.toString(), own);
    try (clock) {
      task.run(own, reports.protocol());
    }
    LOG.info("Finishing task: " + task.getTaskID());
  }

  private JobConf settingsFor(Task task) throws IOException {
    JobConf own = new JobConf(settings);
    own.set(MRConfig.LOCAL_DIR, new File(scratch, task.getTaskID().toString()).getPath());
    task.localizeConfiguration(own);
    task.setConf(own);
    return own;
  }

  private TaskAttemptID attemptId(TaskType type, int index) {
    return new TaskAttemptID(id.getJtIdentifier(), id.getId(), type, index, 0);
  }

  private String jobFile() {
    return new Path(submitted, MRJobConfig.JOB_CONF_FILE).toString();
  }

  void awaitEnd(long nanos) throws InterruptedException {
    startOnce();
    ended.await(nanos, TimeUnit.NANOSECONDS);
  }

  void kill() {
    startOnce();
    thread.interrupt();
  }

  Counters counters() {
    return new Counters(reports.counters());
  }

  JobStatus status() {
    State state =
        ended.getCount() > 0
            ? State.RUNNING
            : failure.get() == null ? State.SUCCEEDED : State.FAILED;
    return new JobStatus(
        id,
        1,
        reports.progress(TaskType.MAP, settings.getNumMapTasks()),
        reports.progress(TaskType.REDUCE, settings.getNumReduceTasks()),
        state == State.RUNNING ? 0 : 1,
        state,
        JobPriority.NORMAL,
        settings.getUser(),
        settings.getJobName(),
        jobFile(),
        "");
  }
}
