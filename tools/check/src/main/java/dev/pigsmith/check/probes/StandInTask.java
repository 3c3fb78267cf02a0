package dev.pigsmith.check.probes;

import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.pig.EvalFunc;
import org.apache.pig.PigConstants;
import org.apache.pig.backend.hadoop.executionengine.TaskContext;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MRConfiguration;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigMapReduce;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigProgressable;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.PigStatusReporter;

/**
 * What a task gives a function. Without it, one that counts a null or reports progress would throw,
 * and be blamed.
 */
final class StandInTask extends TaskContext<Object> implements PigProgressable {
  private static final StandInTask TASK = new StandInTask();
  private static final Configuration SETTINGS = new Configuration();

  static {
    SETTINGS.set(PigConstants.TASK_INDEX, "0");
    SETTINGS.set(MRConfiguration.JOB_ID, "job_local_0001");
  }

  private StandInTask() {}

  /** Leaves nothing of the function before. */
  static void start() {
    UDFContext.getUDFContext().reset();
    join(UDFContext.getUDFContext());
    PigStatusReporter.getInstance().setContext(TASK);
  }

  /** For each thread that calls a function. */
  static void join(UDFContext context) {
    UDFContext.setUdfContext(context);
    context.addJobConf(SETTINGS);
    context.setClientSystemProps(new Properties());
    PigMapReduce.sJobConfInternal.set(SETTINGS);
  }

  static void adopt(EvalFunc<?> function) {
    function.setReporter(TASK);
    function.setPigLogger((source, message, kind) -> {});
  }

  @Override
  public Object get() {
    return this;
  }

  @Override
  public Counter getCounter(Enum<?> name) {
    return getCounter("", name.name());
  }

  @Override
  public Counter getCounter(String group, String name) {
    return new org.apache.hadoop.mapreduce.counters.GenericCounter(name, name);
  }

  @Override
  public boolean incrCounter(Enum<?> name, long delta) {
    return true;
  }

  @Override
  public boolean incrCounter(String group, String name, long delta) {
    return true;
  }

  @Override
  public void progress(String message) {}
}
