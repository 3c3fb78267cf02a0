package dev.pigsmith.udf.support.task;

import dev.pigsmith.udf.Counter;
import dev.pigsmith.udf.access.RunningTask;
import dev.pigsmith.udf.support.KnownSecrets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigHadoopLogger;

/**
 * A function's counters and warnings in the task of the thread that makes this. Any thread may use
 * it.
 */
public final class TaskCounters {
  /** The group of Hadoop's counters. */
  public static final String GROUP = "Pigsmith";

  /** The log that gets a line {@code name=total} for each counter where a job has none. */
  public static final String LOG = "pigsmith.counters";

  private static final String WARNINGS = "Pigsmith Warnings";

  private final RunningTask task = RunningTask.ofThisThread();
  private final Class<?> function;
  private final UnaryOperator<String> mask;
  private final Map<String, Counter> counters = new ConcurrentHashMap<>();
  private final Map<String, AtomicLong> forLog = new ConcurrentHashMap<>();
  private final Map<String, Consumer<String>> warnings = new ConcurrentHashMap<>();

  public TaskCounters(Class<?> function) {
    this(function, KnownSecrets::hide);
  }

  /** The mask takes the secrets out of each name and each warning. */
  public TaskCounters(Class<?> function, UnaryOperator<String> mask) {
    this.function = function;
    this.mask = mask;
  }

  public void add(String name, long amount) {
    Counter known = counters.get(name);
    (known == null ? counters.computeIfAbsent(name, this::open) : known).add(amount);
  }

  private Counter open(String given) {
    String name = mask.apply(given);
    org.apache.hadoop.mapreduce.Counter ofJob = task.counter(GROUP, name);
    if (ofJob != null) {
      return ofJob::increment;
    }
    return forLog.computeIfAbsent(name, unused -> new AtomicLong())::addAndGet;
  }

  public void warn(String kind, String text) {
    warnings.computeIfAbsent(kind, this::openWarning).accept(text);
  }

  /** As with Pig's own warnings, each is either counted or logged, and in the same words. */
  private Consumer<String> openWarning(String kind) {
    String word = kind.isEmpty() ? "WARNING" : mask.apply(kind).replaceAll("\\W", "_");
    String start = function.getName() + "(" + word + "): ";
    org.apache.hadoop.mapreduce.Counter ofJob =
        task.settings().getBoolean("aggregate.warning", false)
            ? task.counter(WARNINGS, word)
            : null;
    Log log = LogFactory.getLog(ofJob == null ? PigHadoopLogger.class : TaskCounters.class);
    AtomicBoolean hasExample = new AtomicBoolean();
    return text -> {
      if (ofJob != null) {
        ofJob.increment(1);
      }
      if (ofJob == null || !hasExample.getAndSet(true)) {
        log.warn(start + mask.apply(String.valueOf(text)));
      }
    };
  }

  /** Logs what has been added since the last time, and that no job has counted. */
  public void flush() {
    forLog.forEach((name, total) -> LogFactory.getLog(LOG).info(name + "=" + total.getAndSet(0)));
  }

  /** Adds a line of that log to the totals. */
  public static void read(String line, Map<String, Long> totals) {
    int split = line.lastIndexOf('=');
    totals.merge(line.substring(0, split), Long.valueOf(line.substring(split + 1)), Long::sum);
  }
}
