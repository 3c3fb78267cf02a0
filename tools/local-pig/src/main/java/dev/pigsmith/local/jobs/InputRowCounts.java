package dev.pigsmith.local.jobs;

import dev.pigsmith.udf.access.InputCounters;
import dev.pigsmith.udf.access.PigKeys;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigInputFormat;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.backend.hadoop.executionengine.physicalLayer.relationalOperators.POLoad;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.tools.pigstats.PigStatsUtil;

/**
 * Counts the rows of each input of a job that has several, once for each task. Pig would look the
 * counter up for each row, under a lock that all tasks of this JVM share.
 */
final class InputRowCounts {

  private static final String IS_ON = "pigsmith.local.counts.inputs";

  private InputRowCounts() {}

  /** Before the job's splits are made. Pig has told its STOREs to count by then. */
  static void takeOver(Configuration job) {
    job.setBoolean(IS_ON, !job.getBoolean(PigKeys.DISABLE_COUNTER, false));
    job.setBoolean(PigKeys.DISABLE_COUNTER, true);
  }

  /** At the end of a map task. */
  static void add(MapContext<?, ?, ?, ?> task) throws IOException {
    Configuration job = task.getConfiguration();
    if (job.getBoolean(IS_ON, false)
        && task.getInputSplit() instanceof PigSplit split
        && split.isMultiInputs()) {
      int index = InputCounters.indexOf(split);
      POLoad load =
          (POLoad)
              ((List<?>) ObjectSerializer.deserialize(job.get(PigInputFormat.PIG_LOADS)))
                  .get(index);
      String name = PigStatsUtil.getMultiInputsCounterName(load.getLFile().getFileName(), index);
      if (name != null) {
        task.getCounter(PigStatsUtil.MULTI_INPUTS_COUNTER_GROUP, name)
            .increment(task.getCounter(TaskCounter.MAP_INPUT_RECORDS).getValue());
      }
    }
  }
}
