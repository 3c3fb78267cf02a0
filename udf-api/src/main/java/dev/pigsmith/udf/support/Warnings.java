package dev.pigsmith.udf.support;

import org.apache.commons.logging.LogFactory;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigHadoopLogger;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PhysicalOperator;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.PigLogger;

/** Counts a warning on the running task, or logs it where there is no task. */
public final class Warnings {
  private Warnings() {}

  public static void count(Object source, String message, Enum<?> kind) {
    PigLogger task = PhysicalOperator.getPigLogger();
    String shown = KnownSecrets.hide(message);
    if (task == null) {
      LogFactory.getLog(PigHadoopLogger.class)
          .warn(source.getClass().getName() + "(" + kind + "): " + shown);
    } else {
      task.warn(source, shown, kind);
    }
  }
}
