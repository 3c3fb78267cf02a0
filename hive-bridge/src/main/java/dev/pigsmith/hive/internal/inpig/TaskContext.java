package dev.pigsmith.hive.internal.inpig;

import java.util.TimeZone;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.Reporter;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.joda.time.DateTimeZone;
import org.jspecify.annotations.Nullable;

/** What Hive passes to a function's {@code configure}: the task's settings and its counters. */
final class TaskContext {
  private static final String ZONE = "hive.local.time.zone";

  private TaskContext() {}

  static MapredContext create() {
    Configuration task = UDFContext.getUDFContext().getJobConf();
    JobConf settings = task == null ? new JobConf(false) : new JobConf(task);
    // For any other engine, Hive would want that engine's own classes.
    settings.set("hive.execution.engine", "mr");
    String zone = DateTimeZone.getDefault().getID();
    settings.setIfUnset(ZONE, zone);
    if (!zone.equals(TimeZone.getDefault().getID())) {
      // Some of Hive 4's functions look here instead, and fall back on the machine's zone.
      SessionState.getSessionConf().set(ZONE, settings.get(ZONE));
    }
    MapredContext context =
        MapredContext.init(settings.getBoolean("mapreduce.task.ismap", true), settings);
    context.setReporter(new PigReporter());
    return context;
  }

  private static final class PigReporter implements Reporter {
    private final PigStatusReporter pig = PigStatusReporter.getInstance();

    @Override
    public void setStatus(String status) {
      pig.setStatus(status);
    }

    @Override
    public void progress() {
      pig.progress();
    }

    @Override
    public Counters.Counter getCounter(Enum<?> name) {
      return counter(pig.getCounter(name));
    }

    @Override
    public Counters.Counter getCounter(String group, String name) {
      return counter(pig.getCounter(group, name));
    }

    /** Where there is no job, nobody reads the count. */
    private static Counters.Counter counter(org.apache.hadoop.mapreduce.@Nullable Counter task) {
      if (task == null) {
        return new Counters.Counter();
      }
      return new Counters.Counter() {
        @Override
        public void increment(long amount) {
          task.increment(amount);
        }

        @Override
        public long getValue() {
          return task.getValue();
        }
      };
    }

    @Override
    public void incrCounter(Enum<?> name, long amount) {
      pig.incrCounter(name, amount);
    }

    @Override
    public void incrCounter(String group, String name, long amount) {
      pig.incrCounter(group, name, amount);
    }

    @Override
    public InputSplit getInputSplit() {
      throw new UnsupportedOperationException("Pig does not show a function its input split.");
    }

    @Override
    public float getProgress() {
      return pig.getProgress();
    }
  }
}
