package dev.pigsmith.hive.internal.insql;

import dev.pigsmith.udf.access.SparkTask;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.pig.PigConstants;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.MRConfiguration;
import org.jspecify.annotations.Nullable;

/** Presents a task of Hive's or Spark's as one of Pig's. */
final class SqlTask {
  private SqlTask() {}

  /** The job's settings, with what Pig would add for this task. Spark gives none. */
  static Configuration settings(@Nullable MapredContext hive) {
    Configuration settings =
        hive == null ? new Configuration() : new Configuration(hive.getJobConf());
    // By this a function tells a task from the planner.
    settings.setIfUnset(MRConfiguration.JOB_APPLICATION_ATTEMPT_ID, "1");
    SparkTask spark = SparkTask.current();
    settings.setInt(
        PigConstants.TASK_INDEX,
        settings.getInt("mapreduce.task.partition", spark == null ? 0 : spark.partition()));
    return settings;
  }
}
