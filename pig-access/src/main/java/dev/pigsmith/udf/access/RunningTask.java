package dev.pigsmith.udf.access;

import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.ProgressableReporter;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigProgressable;
import org.apache.pig.impl.PigImplConstants;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/**
 * What Pig keeps on a task's thread, for any thread to use. It also tells one task from the next,
 * and notices the end of one. Pig does neither: it does not finish the functions of a task that
 * fails.
 */
public final class RunningTask {
  private static final long WATCH_MILLIS = 100;

  private final Thread owner = Thread.currentThread();
  private final UDFContext context = UDFContext.getUDFContext();
  private final @Nullable Configuration job = PigMapReduce.sJobConfInternal.get();
  private final @Nullable SparkTask spark = SparkTask.current();
  private final @Nullable PigProgressable reporter = PhysicalOperator.getReporter();

  /** Spark's context, or else the configuration that Pig is given anew for each task. */
  private final @Nullable Object identity = spark == null ? job : spark.identity;

  private RunningTask() {}

  public static RunningTask ofThisThread() {
    return new RunningTask();
  }

  /** False on the thread of a combiner, and where a function is called directly. */
  private boolean exists() {
    return identity != null;
  }

  /**
   * Whether Pig runs it, and so runs no other on this thread. A SQL engine takes turns among
   * several.
   */
  public boolean hasThreadToItself() {
    return exists() && (spark != null || reporter != null);
  }

  public boolean isSameAs(RunningTask other) {
    return identity == other.identity;
  }

  /** The job's settings, or the script's where there is no job. */
  public Configuration settings() {
    Configuration ofTask = context.getJobConf();
    Properties ofClient = context.getClientSystemProps();
    if (ofTask != null) {
      return ofTask;
    }
    if (ofClient != null) {
      return ConfigurationUtil.toConfiguration(ofClient, true);
    }
    return job == null ? new Configuration(false) : job;
  }

  /** Keeps the engine from taking a task that waits for one that hangs. */
  public void progress() {
    if (reporter != null) {
      reporter.progress();
    }
    if (hasCounters()) {
      // On Tez, the reporter of a thread does nothing.
      PigStatusReporter.getInstance().progress();
    }
  }

  private boolean hasCounters() {
    return spark == null && reporter instanceof ProgressableReporter;
  }

  /**
   * Returns a counter of the job, or null where it has none: on Spark, and where Pig fetches rows
   * without a job.
   */
  public org.apache.hadoop.mapreduce.@Nullable Counter counter(String group, String name) {
    if (!hasCounters()) {
      return null;
    }
    // Pig's public way leads to the latest task in the JVM, which may be another.
    TaskAttemptContext attempt =
        (TaskAttemptContext) PrivateField.of(ProgressableReporter.class, "rep").getOrNull(reporter);
    return attempt == null
        ? PigStatusReporter.getInstance().getCounter(group, name)
        : attempt.getCounter(group, name);
  }

  /** Runs {@code cleanUp} once the task has ended, unless that is no longer needed. */
  public void onEnd(Runnable cleanUp, BooleanSupplier isDone) {
    if (spark != null) {
      spark.onEnd(cleanUp);
    } else {
      watchThread(cleanUp, isDone);
    }
  }

  /**
   * A combiner's thread ends with its task. So does a failed task's, except where Pig fetches rows
   * on the client's own.
   */
  private void watchThread(Runnable cleanUp, BooleanSupplier isDone) {
    Properties settings = context.getClientSystemProps();
    BooleanSupplier isFetching =
        () -> settings != null && settings.containsKey(PigImplConstants.CONVERTED_TO_FETCH);
    BooleanSupplier isRunning = exists() && isFetching.getAsBoolean() ? isFetching : owner::isAlive;
    Thread watcher =
        new Thread(
            () -> {
              while (isRunning.getAsBoolean() && !isDone.getAsBoolean()) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
              }
              cleanUp.run();
            },
            "task watcher");
    watcher.setDaemon(true);
    watcher.start();
  }
}
